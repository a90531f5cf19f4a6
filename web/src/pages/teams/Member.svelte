<!-- @component One unit of a team, with all that can be chosen about it. -->
<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import Icon from "$components/Icon.svelte";
  import StatusMark from "$components/StatusMark.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { CardView } from "$lib/views";
  import { isCarried, isFigure, pickOf, pricesOf } from "./drafts";
  import type { Draft, Pick } from "./types";

  interface Props {
    draft: Draft;
    section: "entries" | "sideline";
    index: number;
    cards: Record<string, CardView | undefined>;
    onopen: (card: CardView) => void;
  }

  let { draft = $bindable(), section, index, cards, onopen }: Props = $props();

  let more = $state(false);

  const pick = $derived(draft[section][index]);
  const card = $derived(cards[pick.unit]);
  const name = $derived(card?.name ?? pick.unit);
  const prices = $derived(card ? pricesOf(card) : []);
  const bearers = $derived(isCarried(card) ? draft[section].filter(({ unit }) => isFigure(cards[unit])) : []);

  const remove = (): Pick => draft[section].splice(index, 1)[0];

  function giveTo(bearer: Pick): void {
    bearer.assigned.push(pick.unit);
    remove();
  }
</script>

<li>
  <div class="line">
    <Disc {name} side={section === "entries" ? 0 : 3} size={32} />
    <div class="who">
      <button class="name" disabled={!card} onclick={() => onopen(card!)}>{name}</button>
      <p class="muted small">
        {pick.unit.toUpperCase()}
        {#if card && card.status !== "automatic"}<StatusMark status={card.status} />{/if}
        {#if pick.note && !more}<i>{pick.note}</i>{/if}
      </p>
    </div>
    {#if prices.length > 1}
      <select aria-label={t("Points of {name}", { name })} bind:value={draft[section][index].line}>
        {#each prices as price, line (line)}
          <option value={line}>
            {price}{prices.filter((each) => each === price).length > 1
              ? ` (${t("click {click}", { click: card?.lines[line]?.click ?? line + 1 })})`
              : ""}
          </option>
        {/each}
      </select>
    {:else if section === "entries"}<b class="price">{prices[0]}</b>{/if}
    <button
      class="quiet icon"
      aria-label={t("More for {name}", { name })}
      aria-expanded={more}
      onclick={() => (more = !more)}
    >
      <Icon name={more ? "up" : "down"} />
    </button>
    <button class="quiet icon" aria-label={t("Remove {name}", { name })} onclick={remove}>
      <Icon name="close" />
    </button>
  </div>
  <div class="extras small">
    {#each card?.texts ?? [] as text, n (n)}
      {#if text.points && text.type === "costed_trait"}
        <label class="check">
          <input type="checkbox" value={n} bind:group={draft[section][index].paid_texts} />{text.name ||
            text.type_name} (+{text.points})
        </label>
      {/if}
    {/each}
    {#each pick.assigned as unit, n (n)}
      {const carried = $derived(cards[unit])}
      <div class="line">
        <button class="name who" disabled={!carried} onclick={() => onopen(carried!)}>
          + {carried?.name ?? unit}
        </button>
        <b class="price">{carried?.points[0] ?? 0}</b>
        <button
          class="quiet icon"
          aria-label={t("Take off {name}", { name: carried?.name ?? unit })}
          onclick={() => draft[section].push(pickOf(pick.assigned.splice(n, 1)[0]))}
        >
          <Icon name="minus" />
        </button>
      </div>
    {/each}
    {#if bearers.length}
      <select
        aria-label={t("Give {name} to", { name })}
        onchange={(event) => giveTo(bearers[Number(event.currentTarget.value)])}
      >
        <option value="">{t("Give it to…")}</option>
        {#each bearers as bearer, n (n)}<option value={n}>{cards[bearer.unit]?.name}</option>{/each}
      </select>
    {/if}
    {#if more}
      <input
        maxlength="200"
        aria-label={t("Note")}
        placeholder={t("Note")}
        bind:value={draft[section][index].note}
      />
      <div class="row">
        <button onclick={() => draft[section].splice(index + 1, 0, $state.snapshot(pick))}>
          {t("Another copy")}
        </button>
        <button onclick={() => draft[section === "entries" ? "sideline" : "entries"].push(remove())}>
          {section === "entries" ? t("To the sideline") : t("To the main force")}
        </button>
      </div>
    {/if}
  </div>
</li>

<style>
  li {
    padding: 0.25rem 0;
    border-bottom: 1px solid var(--line);
  }
  .line {
    display: flex;
    align-items: center;
  }
  .who {
    flex: 1;
    min-width: 0;
    margin-left: 0.5rem;
  }
  .name {
    justify-content: start;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    opacity: 1;
  }
  .name:hover {
    color: var(--accent);
  }
  .price {
    padding: 0 0.4rem;
    font: 700 1.2rem var(--display);
  }
  .line select {
    padding-inline: 0.4rem 1.1rem;
    background-position:
      right 0.6rem center,
      right calc(0.6rem - 5px) center;
    font: 700 1.1rem var(--display);
  }
  .extras {
    display: grid;
    gap: 0.25rem;
    margin-left: 2.5rem;
  }
  .extras .who {
    margin: 0;
  }
</style>
