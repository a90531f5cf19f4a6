<!-- @component Shares damage among the figures that were hit. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { FigureView } from "$lib/views";
  import type { Answer } from "./answers";

  let {
    figures,
    total,
    onshare,
  }: { figures: FigureView[]; total: number; onshare: (answer: Answer) => void } = $props();

  let given = $state<Record<string, number>>({});
  const others = $derived(figures.slice(1).map(({ id }): [string, number] => [id, given[id] ?? 0]));
  const left = $derived(others.reduce((rest, [, share]) => rest - share, total));
</script>

<span>{figures[0].name} <b>{left}</b></span>
{#each figures.slice(1) as { id, name } (id)}
  <label>
    {name}
    <select onchange={(event) => (given[id] = Number(event.currentTarget.value))}>
      {#each { length: (given[id] ?? 0) + left + 1 }, share (share)}<option>{share}</option>{/each}
    </select>
  </label>
{/each}
<button class="primary" onclick={() => onshare({ is: "Shares", shares: [[figures[0].id, left], ...others] })}>
  {t("Deal the damage")}
</button>

<style>
  span,
  label,
  button {
    flex: none;
    margin-right: 0.5rem;
  }
</style>
