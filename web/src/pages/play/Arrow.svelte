<!-- @component A path on the map, with a head at its end. -->
<script lang="ts">
  import { centre, type Point } from "$lib/squares";

  interface Props {
    path: string[];
    colour: string;
    base?: number[];
    dashed?: boolean;
    faint?: boolean;
  }

  let { path, colour, base, dashed, faint }: Props = $props();

  /** Both ends stop short of their square's middle, where a figure may stand. */
  const GAP = 0.42;
  const points = $derived(path.filter((at, n) => at !== path[n - 1]).map((at) => centre(at, base)));

  function towards([x0, y0]: Point, [x1, y1]: Point): Point {
    const part = GAP / Math.hypot(x1 - x0, y1 - y0);
    return [x0 + (x1 - x0) * part, y0 + (y1 - y0) * part];
  }
</script>

{#if points.length > 1}
  {const [[x0, y0], [x1, y1]] = $derived(points.slice(-2))}
  {const angle = $derived(Math.atan2(y1 - y0, x1 - x0))}
  {const tip = $derived(towards([x1, y1], [x0, y0]))}
  {const line = $derived(`M${[towards(points[0], points[1]), ...points.slice(1, -1), tip].join("L")}`)}
  <g class={{ faint }} style:color={colour}>
    <path class="halo" d={line} />
    <path class={["line", { dashed }]} d={line} />
    <path
      class="head"
      d="M.06 0l-.34-.2v.4z"
      transform="translate({tip}) rotate({(angle * 180) / Math.PI})"
    />
  </g>
{/if}

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .faint {
    opacity: 0.55;
  }
  .halo {
    stroke: rgb(255 255 255 / 0.7);
    stroke-width: 0.19;
  }
  .line {
    stroke: currentColor;
    stroke-width: 0.1;
  }
  .dashed {
    stroke-dasharray: 0.02 0.22;
    stroke-width: 0.13;
  }
  .head {
    fill: currentColor;
    stroke: #fff;
    stroke-width: 0.035;
  }
</style>
