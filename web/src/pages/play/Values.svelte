<!-- @component A figure's four combat values as they are now, on their powers' colours. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { SLOT_ICONS, slotNames } from "$components/dials";
  import { t } from "$lib/i18n.svelte";
  import type { FigureView } from "$lib/views";

  let { figure, brief = false }: { figure: FigureView; brief?: boolean } = $props();

  const names = $derived([...slotNames(), t("Range")]);
  const bare = (text: string): string => text.toLowerCase().replace(/[()]/g, "");
  /** The modifiers, less those that a note gives with their duration. */
  const changed = $derived(
    figure.values
      .flatMap((value, slot) => value.terms.map((term) => `${names[slot]} ${term}`))
      .filter((term) => !figure.notes.some((note) => bare(note).startsWith(`${bare(term)},`))),
  );
</script>

<div class={["values", { brief }]}>
  {#each figure.values.slice(0, 4) as { value, printed, colour, name, lost, terms }, slot (slot)}
    <div class="value">
      <span class="cell" data-power={colour} title={terms.join("\n") || undefined}>
        {#if brief}<span class="sr-only">{names[slot]}</span>
        {:else}<Icon name={SLOT_ICONS[slot]} size={14} label={names[slot]} />{/if}
        {#if value !== printed && !brief}<small>{printed ?? "–"} &gt;</small>{/if}
        {value ?? "–"}
      </span>
      {#if lost}
        <s class="name" title={t("It cannot use this power now.")}>{name}</s>
      {:else}<span class="name" title={name}>{name.replaceAll("/", "/\u200b")}</span>{/if}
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
    max-height: 3.15em;
    overflow: hidden;
    min-height: 1.1rem;
    margin-top: 0.15rem;
    font: 600 0.85rem / 1.05 var(--display);
  }
  .brief .value {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    text-align: left;
  }
  .brief .cell {
    min-width: 1.6rem;
    padding: 0 0.2rem;
    font-size: 1.15rem;
  }
  .brief .name {
    min-height: 0;
    margin: 0;
    font-size: 0.72rem;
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
