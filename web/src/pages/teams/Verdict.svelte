<!-- @component Whether a team is legal, each breach, and the card text that players must apply themselves. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import StatusMark from "$components/StatusMark.svelte";
  import { t } from "$lib/i18n.svelte";
  import { editions } from "./names";
  import type { Check } from "./types";

  let { check, rules }: { check: Check; rules: string } = $props();

  const cards = $derived(Object.values(check.cards).flatMap((card) => card ?? []));
  const manual = $derived(cards.filter(({ status }) => status !== "automatic"));
  const lacking = $derived(cards.filter(({ id }) => check.not_owned[id]));
</script>

<div class="stack small" role="status">
  {#if check.legal}
    <p class="notice good"><Icon name="check" /> <b>{t("Legal")}</b> · {editions()[rules]}</p>
  {/if}
  {#each [...check.problems, ...check.doubts] as problem, n (n)}
    <p class="notice bad"><Icon name="warning" /> {problem}</p>
  {/each}
  {#each check.remarks as remark, n (n)}<p class="notice">{remark}</p>{/each}
</div>
{#if manual.length}
  <details class="small">
    <summary>{t("Cards with text that is not automatic: {count}", { count: manual.length })}</summary>
    <ul class="plain">
      {#each manual as card (card.id)}
        {#each card.texts.filter(({ status }) => status !== "automatic") as text, n (n)}
          <li>
            <StatusMark status={text.status} />
            <b>{t("{label}:", { label: card.name })} {text.name || text.type_name}.</b>
            {text.text}
          </li>
        {:else}
          <li>
            <StatusMark status={card.status} /> <b>{t("{label}:", { label: card.name })}</b>
            {t("a symbol or team ability")}
          </li>
        {/each}
      {/each}
    </ul>
  </details>
{:else}
  <p class="muted small">{t("Every card on this team is fully automatic.")}</p>
{/if}
{#if lacking.length && lacking.length < cards.length}
  <p class="muted small">
    {t("Not in my collection: {names}", { names: lacking.map(({ name }) => name).join(", ") })}
  </p>
{/if}

<style>
  .stack {
    --gap: 0.35rem;
  }
  li {
    margin-top: 0.4rem;
  }
</style>
