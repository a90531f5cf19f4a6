<!-- @component Builds a team list by picking figures from the library. -->
<script lang="ts">
  import Dial from "$components/Dial.svelte";
  import Icon from "$components/Icon.svelte";
  import Modal from "$components/Modal.svelte";
  import StatusMark from "$components/StatusMark.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { CardView } from "$lib/views";

  interface Props {
    list: string;
    /** The list's points so far, and the most that it should have. */
    total: number;
    points: number;
    onclose: () => void;
  }

  let { list = $bindable(), total, points, onclose }: Props = $props();

  let words = $state("");
  const lines = $derived(list.split("\n").filter((line) => line.trim()));
  const found = remote<{ units: { card: CardView }[] }>(
    () => ["/api/units", { query: { q: words, type: "character", limit: 20 } }],
    200,
  );

  function add(card: CardView, price: number): void {
    list = [...lines, `${card.id} ${card.name} ${price}`].join("\n");
  }
</script>

<Modal title={t("Pick figures")} width="52rem" {onclose}>
  <input
    type="search"
    bind:value={words}
    placeholder={t("A name, a set and number, or a keyword")}
    aria-label={t("Search")}
  />
  {#if found.error}<p class="notice bad">{found.error}</p>{/if}
  <ul class="plain">
    {#each found.value?.units ?? [] as { card } (card.id)}
      <li>
        <div>
          <h3>{card.name}</h3>
          <p class="muted small">{card.id} · {card.keywords.join(", ")}</p>
          <StatusMark status={card.status} />
        </div>
        <Dial {card} compact />
        <div class="row prices">
          {#each card.lines.map((line) => line.points) as price, n (n)}
            <button
              aria-label={t("Add {name} at {points} points", { name: card.name, points: price })}
              onclick={() => add(card, price)}
            >
              <Icon name="plus" size={14} />{price}
            </button>
          {/each}
        </div>
      </li>
    {:else}
      {#if found.value}<li class="muted">{t("No figure matches.")}</li>{/if}
    {/each}
  </ul>
  <div class="row">
    {#each lines as line, n (n)}
      <button
        class="small"
        aria-label={t("Remove {line}", { line })}
        onclick={() => (list = lines.toSpliced(n, 1).join("\n"))}
      >
        {line}<Icon name="close" size={13} />
      </button>
    {/each}
  </div>
  <div class="row spread">
    <b class={["chip", total > points ? "bad" : "info"]} role="status">
      {t("{total} of {points} points", { total, points })}
    </b>
    <button class="primary" onclick={onclose}>{t("Done")}</button>
  </div>
</Modal>

<style>
  ul {
    position: relative;
    height: 48dvh;
    overflow-y: auto;
  }
  li {
    display: grid;
    grid-template-columns: 1fr 20rem 9.5rem;
    align-items: center;
    gap: 0.5rem;
    padding: 0.5rem 0.2rem;
    border-bottom: 1px solid var(--line);
  }
  .prices {
    justify-content: end;
    gap: 0.25rem;
  }
  @media (max-width: 760px) {
    li {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
