<script lang="ts">
  let { face, size = 17 }: { face: number; size?: number } = $props();

  /** The places of a three by three grid that each face fills. */
  const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
</script>

<svg viewBox="0 0 20 20" width={size} height={size} role="img" aria-label={String(face)}>
  <rect x="1" y="1" width="18" height="18" rx="4" />
  {#each [...(PIPS[face - 1] ?? "")].map(Number) as place (place)}
    <circle cx={5.6 + (place % 3) * 4.4} cy={5.6 + Math.floor(place / 3) * 4.4} r="1.7" />
  {/each}
</svg>

<style>
  svg {
    margin-right: 0.1em;
    vertical-align: -0.28em;
  }
  rect {
    fill: #fff;
    stroke: #191d2e;
  }
  circle {
    fill: #191d2e;
  }
</style>
