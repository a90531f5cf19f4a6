<!-- @component A figure's four combat values as they are now, on their powers' colours. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { SLOT_ICONS, slotNames } from "$components/dials";
  import { t } from "$lib/i18n.svelte";
  import type { FigureView } from "$lib/views";

  let { figure, brief = false }: { figure: FigureView; brief?: boolean } = $props();

  const names = $derived([...slotNames(), t("Range")]);
  const changed = $derived(
    figure.values.flatMap((value, slot) => value.terms.map((term) => `${names[slot]} ${term}`)),
  );
</script>

<div class="values">
  {#each figure.values.slice(0, 4) as { value, printed, colour, name, lost, terms }, slot (slot)}
    <div class="value">
      <span class="cell" data-power={colour} title={terms.join("\n") || undefined}>
        <Icon name={SLOT_ICONS[slot]} size={14} label={names[slot]} />
        {#if value !== printed}<small>{printed ?? "–"} &gt;</small>{/if}
        {value ?? "–"}
      </span>
      {#if lost}
        <s class="name" title={t("It cannot use this power now.")}>{name}</s>
      {:else}<span class="name">{name.replaceAll("/", "/\u200b")}</span>{/if}
    </div>
  {/each}
</div>
{#if !brief && (changed.length || figure.notes.length)}
  <ul class="plain notes small">
    {#each [...changed, ...figure.notes] as note, n (n)}<li>{note}</li>{/each}
  </ul>
{/if}

<style>
  .values {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.3rem;
    text-align: center;
  }
  .cell {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.2rem;
    border-radius: 6px;
    font: 700 1.35rem / 1.4 var(--display);
    white-space: nowrap;
  }
  .cell[data-power=""] {
    background: var(--surface-2);
  }
  small {
    font-size: 0.65em;
  }
  .name {
    display: block;
    max-height: 2.1em;
    overflow: hidden;
    min-height: 1.1rem;
    margin-top: 0.15rem;
    font: 600 0.85rem / 1.05 var(--display);
  }
  s {
    color: var(--bad);
  }
  li::first-letter {
    text-transform: uppercase;
  }
  .notes {
    line-height: 1.3;
    font-size: 0.75rem;
    padding: 0.3rem 0.55rem;
    border-radius: 6px;
    background: var(--accent-soft);
  }
</style>
