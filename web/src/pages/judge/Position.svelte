<!-- @component A situation on its map, with the line and the reach that are being asked about. -->
<script lang="ts">
  import FigureDisc from "$components/FigureDisc.svelte";
  import MapView from "$components/MapView.svelte";
  import SightLine from "$components/SightLine.svelte";
  import Squares from "$components/Squares.svelte";
  import { covered } from "$lib/squares";
  import type { MapData } from "$lib/views";
  import PieceMark from "../play/PieceMark.svelte";
  import type { Ruling } from "./situation";

  interface Props {
    map: MapData;
    ruling: Ruling | undefined;
    selected: string;
    targets: string[];
    marks: string[];
    showsReach: boolean;
    ontap: (square: string, figure: string | undefined) => void;
    onedge?: (edge: string) => void;
  }

  let { map, ruling, selected, targets, marks, showsReach, ontap, onedge }: Props = $props();

  const figures = $derived(ruling?.game.figures.filter(({ zone }) => zone === "map") ?? []);

  const figureAt = (square: string) =>
    figures.find(({ at, base }) => covered(at!, base).includes(square))?.id;
</script>

<MapView
  {map}
  destroyed={ruling?.game.destroyed}
  {onedge}
  onsquare={(square) => ontap(square, figureAt(square))}
>
  {#if showsReach && ruling}<Squares squares={ruling.reach} />{/if}
  <Squares squares={marks} tone="chosen" />
  {#each ruling?.game.pieces ?? [] as { id, kind, at } (id)}{#if at}<PieceMark {kind} {at} />{/if}{/each}
  {#if ruling?.line}<SightLine
      from={ruling.line.start}
      to={ruling.line.end}
      sight={ruling.line.sight}
      blocker={ruling.line.blocker}
    />{/if}
  {#each figures as { id, name, side, at, base, tokens, holding, health } (id)}
    <FigureDisc
      {name}
      {side}
      at={at!}
      {base}
      {tokens}
      {holding}
      health={health ?? undefined}
      ring={id === selected ? "selected" : targets.includes(id) ? "target" : undefined}
    />
  {/each}
</MapView>
