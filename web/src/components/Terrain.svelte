<!-- @component A map's printed terrain. Each kind has a pattern as well as a colour. -->
<script lang="ts">
  import { centre, edgePath, region, squareName, xy, type Point } from "$lib/squares";
  import { mapTurn, type DrawnMap } from "./drawing";

  let {
    map,
    destroyed = [],
    plain = false,
  }: { map: DrawnMap; destroyed?: string[]; plain?: boolean } = $props();

  const KINDS = {
    w: "water",
    h: "hindering",
    o: "obscuring",
    s: "special",
    t: "special",
    g: "glass",
    "#": "blocking",
  };
  const id = $props.id();
  const turn = mapTurn();

  const width = $derived(map.rows[0].length);
  const height = $derived(map.rows.length);

  function where(rows: string[] | undefined, test: (letter: string) => boolean): Point[] {
    return (rows ?? []).flatMap((row, y) =>
      [...row].flatMap((letter, x): Point[] => (test(letter) ? [[x, y]] : [])),
    );
  }

  const standing = (point: Point): boolean => !destroyed.includes(squareName(...point));
  const levelAt = (x: number, y: number): number => Number(map.elevation?.[y]?.[x] ?? 1);

  const indoor = $derived(region(where(map.indoor, (letter) => letter === "i")));
  const levels = $derived(
    [2, 3, 4, 5, 6]
      .map((level) => region(where(map.elevation, (digit) => Number(digit) >= level)))
      .filter(({ fill }) => fill),
  );
  const areas = $derived(
    Object.entries(KINDS)
      .map(([letter, kind]) => ({
        letter,
        kind,
        ...region(where(map.rows, (one) => one === letter).filter(standing)),
      }))
      .filter(({ fill }) => fill),
  );
  const corners = $derived(
    where(map.elevation, (digit) => digit > "1").filter(
      ([x, y]) => levelAt(x - 1, y) !== levelAt(x, y) && levelAt(x, y - 1) !== levelAt(x, y),
    ),
  );
  const starting = $derived(region((map.starting ?? []).map(xy)));
  const startingFour = $derived(region((map.starting_four ?? []).map(xy)));
  const shadow = $derived(`rotate(${-turn()}) translate(0.06 0.13) rotate(${turn()})`);

  function walls(style: string): string {
    const styleOf = (kind = ""): string => /glass|door/.exec(kind)?.[0] ?? "solid";
    return (map.walls ?? [])
      .filter(({ edge, kind }) => styleOf(kind) === style && !destroyed.includes(edge))
      .map(({ edge }) => edgePath(edge))
      .join("");
  }

  function rampAt(edge: string): string {
    const [[x0, y0], [x1, y1]] = edge.split("-").map(xy);
    return `translate(${centre(edge)}) rotate(${(Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI})`;
  }
</script>

<defs>
  <pattern id="{id}-ground" width="2" height="2" patternUnits="userSpaceOnUse">
    <path class="check" d="M0 0h1v1h-1zM1 1h1v1h-1z" />
    {#if !plain}<path class="grid" d="M0 0h2M0 1h2M0 2h2M0 0v2M1 0v2M2 0v2" />{/if}
  </pattern>
  {#each areas as { kind }, n (n)}
    <pattern id="{id}-{n}" class={kind} width="0.5" height="0.5" patternUnits="userSpaceOnUse">
      {#if kind === "hindering"}
        <path class="dots" d="M.125 .125h0M.375 .375h0" />
      {:else if kind === "water"}
        <path d="M0 .25q.125-.14 .25 0t.25 0" />
      {:else if kind === "blocking" || kind === "glass"}
        <path d="M-.25 .5l.75-.75M-.25 .75l1-1M0 .75l.75-.75" />
      {:else if kind === "obscuring"}
        <circle cx="0.25" cy="0.25" r="0.1" />
      {:else}
        <path d="M.25 .17v.16M.17 .25h.16" />
      {/if}
    </pattern>
  {/each}
</defs>

<rect class="ground" {width} {height} />
<path class="indoor" d={indoor.fill} />
{#each levels as { fill, outline }, n (n)}
  <path class="cliff" d={outline} transform={shadow} />
  <path class="raised" d={fill} />
{/each}
<path class="indoor-edge" d={indoor.outline} />
<path class="starting" d={starting.fill} />
{#each areas as { kind, fill, outline }, n (n)}
  <g class={kind}>
    {#if kind === "blocking"}<path class="shade" d={fill} transform={shadow} />{/if}
    <path class="area" d={fill} />
    <path d={fill} fill="url(#{id}-{n})" />
    <path class="edge" d={outline} />
  </g>
{/each}
<rect {width} {height} fill="url(#{id}-ground)" />
<path class="starting-edge" d={starting.outline} />
<path class="starting-edge four" d={startingFour.outline} />
{#each levels as { outline }, n (n)}<path class="rim" d={outline} />{/each}
{#each map.ramps ?? [] as edge, n (n)}
  <path class="ramp" d="M-.3-.28h.6v.56h-.6zM-.1-.28v.56M.1-.28v.56" transform={rampAt(edge)} />
{/each}
<path class="wall-shade" d={walls("solid")} transform={shadow} />
<path class="wall" d={walls("solid") + walls("glass") + walls("door")} />
<path class="pane" d={walls("glass")} />
<path class="door" d={walls("door")} />
{#each map.ziplines ?? [] as [from, to], n (n)}<path class="zip" d="M{centre(from)}L{centre(to)}" />{/each}
{#each destroyed as piece, n (n)}
  <path class="rubble" d="M{centre(piece)}m-.2-.1h0m.3-.1h0m.1.3h0m-.3.1h0" />
{/each}
{#if !plain}
  {#each corners as [x, y], n (n)}
    <text class="level" y="4" transform="translate({x + 0.24} {y + 0.26}) rotate({-turn()}) scale(0.03)">
      {levelAt(x, y)}
    </text>
  {/each}
  {#each map.labels ?? [] as { at, text }, n (n)}
    <text y="4" transform="translate({centre(at)}) rotate({-turn()}) scale(0.028)">{text}</text>
  {/each}
{/if}

<style>
  .ground {
    fill: light-dark(#dcdfc9, #39434f);
  }
  .check {
    fill: rgb(0 0 0 / 0.025);
  }
  .indoor {
    fill: light-dark(#efe0b4, #524c43);
  }
  .raised {
    fill: light-dark(rgb(255 243 236 / 0.5), rgb(255 214 200 / 0.13));
  }
  .starting {
    fill: rgb(150 90 220 / 0.16);
  }
  .water {
    --area: light-dark(#8cc8ec, #235d8c);
    --ink: light-dark(#3b8cc6, #62aee4);
  }
  .hindering {
    --area: light-dark(#a5d18a, #35683f);
    --ink: light-dark(#4a9440, #6fba6b);
  }
  .blocking {
    --area: light-dark(#9a7049, #6e4c30);
    --ink: light-dark(#654222, #3a2513);
  }
  .glass {
    --area: light-dark(#c9eef2, #41707a);
    --ink: light-dark(#654222, #b6dfe6);
  }
  .obscuring {
    --area: light-dark(#d3cbe0, #575270);
    --ink: light-dark(#85799e, #a79cc4);
  }
  .special {
    --area: light-dark(#ffd2a1, #7d522a);
    --ink: light-dark(#dd7410, #f2a052);
  }
  .area {
    fill: var(--area);
  }
  .shade {
    fill: rgb(0 0 0 / 0.28);
  }
  pattern :is(path, circle):not(.check, .grid),
  .edge {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.035;
    stroke-linecap: round;
  }
  .edge {
    stroke-width: 0.06;
  }
  pattern path.dots.dots {
    stroke-width: 0.1;
  }
  .grid {
    stroke: light-dark(rgb(30 35 30 / 0.17), rgb(255 255 255 / 0.1));
    stroke-width: 0.025;
  }
  .cliff,
  .rim,
  .indoor-edge,
  .starting-edge,
  .wall,
  .wall-shade,
  .pane,
  .door,
  .zip,
  .rubble {
    fill: none;
    stroke-linecap: round;
  }
  .cliff,
  .wall-shade {
    stroke: rgb(0 0 0 / 0.2);
    stroke-width: 0.2;
  }
  .wall-shade {
    stroke: light-dark(rgb(0 0 0 / 0.2), rgb(255 255 255 / 0.35));
  }
  .rim {
    stroke: light-dark(#c9483c, #e5766a);
    stroke-width: 0.085;
  }
  .indoor-edge {
    stroke: light-dark(#d9ae1c, #b99b35);
    stroke-width: 0.06;
  }
  .starting-edge {
    stroke: light-dark(#8a4fd0, #b98cf5);
    stroke-width: 0.06;
  }
  .four {
    stroke-width: 0.04;
    stroke-dasharray: 0.15 0.18;
  }
  .wall {
    stroke: light-dark(#1b1d26, #05060a);
    stroke-width: 0.19;
  }
  .pane {
    stroke: #aeeaf5;
    stroke-width: 0.09;
  }
  .door {
    stroke: #e9b56b;
    stroke-width: 0.1;
    stroke-dasharray: 0.15 0.2;
  }
  .ramp {
    fill: light-dark(#fff6ee, #4a3a3a);
    stroke: light-dark(#c9483c, #e5766a);
    stroke-width: 0.05;
    stroke-linejoin: round;
  }
  .zip {
    stroke: var(--muted);
    stroke-width: 0.06;
    stroke-dasharray: 0.2 0.15;
  }
  .rubble {
    stroke: #8a6a4a;
    stroke-width: 0.15;
  }
  text {
    fill: var(--muted);
    font: 600 12px var(--display);
    text-anchor: middle;
  }
  .level {
    fill: light-dark(#a93026, #ffb0a6);
  }
</style>
