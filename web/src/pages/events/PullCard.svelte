<!-- A figure on offer in a draft. Only its starting click shows, as at a real table. -->
<script lang="ts">
  import Dial from "$components/Dial.svelte";
  import Disc from "$components/Disc.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { CardView } from "$lib/views";
  import type { Pull } from "./types";
  import { rarityName } from "./words";

  let { pull, verb, onpick }: { pull: Pull; verb: string; onpick?: () => void } = $props();

  const card = remote<CardView>(() =>
    pull.unit ? ["/api/events/first-click", { query: { unit: pull.unit } }] : null,
  );
</script>

<li class="pull">
  <div class="head">
    <Disc name={pull.name} side={0} />
    <div class="title">
      <h3>{pull.name}</h3>
      <span class="small muted">
        {[pull.unit.toUpperCase(), rarityName(pull.rarity)].filter(Boolean).join(" · ")}
      </span>
    </div>
    {#if pull.unit}<span class="points">{pull.points}</span>{/if}
  </div>
  {#if card.value && pull.unit}
    <div class="click">
      <Dial card={card.value} hidden />
      <ul class="plain small">
        {#each card.value.dials[0]?.clicks[0].cells ?? [] as cell, slot (slot)}<li title={cell.name}>
            {cell.name}
          </li>{/each}
      </ul>
    </div>
    {#each card.value.texts as text, index (index)}
      <details class="small"><summary>{text.name || text.type_name}</summary>{text.text}</details>
    {/each}
  {/if}
  <p class="small muted">{pull.keywords.join(", ")}</p>
  {#if pull.faulty}<span class="chip bad">{t("faulty dial")}</span>{/if}
  {#if onpick}<button class="primary" aria-label="{verb}: {pull.name}" onclick={onpick}>{verb}</button>{/if}
</li>

<style>
  .pull {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    padding: 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  .head {
    display: flex;
    align-items: start;
    gap: 0.5rem;
  }
  .click {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5rem;
  }
  .click ul {
    display: grid;
    grid-template-rows: repeat(4, 1fr);
    align-items: center;
    padding-top: 1.3rem;
  }
  .click li {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .title {
    flex: 1;
    min-width: 0;
  }
  .points {
    font: 700 1.5rem / 1 var(--display);
  }
  button {
    margin-top: auto;
  }
</style>
