<!-- @component Where a draft would leave the figures and the markers. -->
<script lang="ts">
  import FigureDisc from "$components/FigureDisc.svelte";
  import { sideColour } from "$components/drawing";
  import type { GameView, Preview } from "$lib/views";
  import Arrow from "./Arrow.svelte";
  import PieceMark from "./PieceMark.svelte";

  /** `turning` is the figure whose base the draft turns. */
  let { game, preview, turning }: { game: GameView; preview: Preview; turning?: string | null } = $props();
</script>

{#each preview.pieces as { kind, at }, n (n)}<g opacity="0.7"><PieceMark {kind} {at} /></g>{/each}
{#each preview.ghosts as { figure: id, path, placed }, n (n)}
  {const figure = $derived(game.figures.find((each) => each.id === id))}
  {#if figure}
    <Arrow {path} base={figure.base} colour={sideColour(figure.side)} dashed={placed} />
    {const base = $derived(id === turning ? figure.base.toReversed() : figure.base)}
    <FigureDisc name={figure.name} side={figure.side} {base} at={path.at(-1)!} ghost />
  {/if}
{/each}
