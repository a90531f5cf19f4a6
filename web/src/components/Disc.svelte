<!-- @component A figure's disc, or with no name a side's shape, to stand in a line of text. -->
<script lang="ts">
  import { discLetters, sideColour, sideShape } from "./drawing";

  let { name = "", side = 0, size = 28 }: { name?: string; side?: number; size?: number } = $props();

  const letters = discLetters();
</script>

<svg viewBox="-20 -20 40 40" width={size} height={size} aria-hidden="true">
  <path d={sideShape(side)} fill={sideColour(side)} />
  {#if name}<text y="6.5">{letters(name)}</text>{/if}
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
  path {
    stroke: #fff;
    stroke-width: 2;
  }
  text {
    fill: #fff;
    font: 700 19px var(--display);
    text-anchor: middle;
  }
</style>
