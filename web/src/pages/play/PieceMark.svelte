<!-- @component An object or a marker on the map. Each kind has its own shape or sign. -->
<script lang="ts">
  import { centre } from "$lib/squares";

  let { kind, at }: { kind: string; at: string } = $props();

  const OBJECTS = ["light", "heavy", "immobile"];
  const SIGNS: Record<string, string> = {
    light: "M-9-9l18 18M9-9l-18 18",
    heavy: "M-9-4h18M-9 4h18",
    immobile: "M-5 0h10M0-5v10",
    smoke: "M-9 6a5 5 0 0 1 0-10a7 7 0 0 1 13-2a6 6 0 1 1 3 12z",
    blocking: "M-17-6h34M-17 6h34M0-17v11M-8-6v12M8-6v12M0 6v11",
    water: "M-12-4q4-5 8 0t8 0t8 0M-12 6q4-5 8 0t8 0t8 0",
    elevated: "M-8 1l8-8 8 8M-8 9l8-8 8 8",
    hindering: "M-8-8h1M7-8h1M0 0h1M-8 8h1M7 8h1",
    debris: "M-11 7l4-7 4 7zM1-3l5-7 4 8zM3 10l3-5 5 5z",
  };
  const half = $derived(OBJECTS.includes(kind) ? 10 : 17);
</script>

<g class={kind} transform="translate({centre(at)}) scale(0.025)">
  <rect x={-half} y={-half} width={2 * half} height={2 * half} rx={kind === "heavy" ? 6 : 3} />
  <path d={SIGNS[kind] ?? "M0-10l3 7 7 3-7 3-3 7-3-7-7-3 7-3z"} />
</g>

<style>
  rect {
    fill: var(--fill, #ffc48a);
  }
  rect,
  path {
    stroke: var(--ink, #3d2c18);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  path {
    fill: none;
  }
  .light {
    --fill: #f2cf72;
  }
  .heavy {
    --fill: #d9705a;
  }
  .immobile {
    --fill: #8fb0d9;
  }
  .blocking {
    --fill: #b8855a;
  }
  .smoke,
  .debris {
    --fill: #d5d9de;
    --ink: #4d6b52;
  }
  .hindering {
    --fill: #b5dd9c;
    --ink: #2f6b2a;
  }
  .water {
    --fill: #a5d6f5;
    --ink: #235d8c;
  }
  .elevated {
    --fill: #ffe1d9;
    --ink: #b53a30;
  }
</style>
