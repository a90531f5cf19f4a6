<!-- @component A figure on a map. It glides when `at` changes. -->
<script lang="ts">
  import { centre } from "$lib/squares";
  import { discLetters, mapTurn, sideColour, sideShape } from "./drawing";

  interface Props {
    name: string;
    side: number;
    at: string;
    base?: number[];
    tokens?: number;
    twin?: number;
    /** The part of its dial that is left, from 0 to 1. */
    health?: number;
    holding?: boolean;
    soaring?: boolean;
    affected?: boolean;
    dim?: boolean;
    ghost?: boolean;
    ring?: "selected" | "target" | "chosen";
  }

  let {
    name,
    side,
    at,
    base = [1, 1],
    tokens = 0,
    twin,
    health,
    holding,
    soaring,
    affected,
    dim,
    ghost,
    ring,
  }: Props = $props();

  const turn = mapTurn();
  const letters = discLetters();
  const [x, y] = $derived(centre(at, base));
  const [columns, rows] = $derived(base);
  const shape = $derived(sideShape(side));
</script>

<g
  class={["figure", { dim, ghost }]}
  style:transform="translate({x}px, {y}px)"
  style:--side={sideColour(side)}
>
  {#if columns * rows > 1}
    <rect
      class="base"
      x={0.06 - columns / 2}
      y={0.06 - rows / 2}
      width={columns - 0.12}
      height={rows - 0.12}
      rx="0.3"
    />
  {/if}
  <g transform="rotate({-turn()}) scale({Math.min(columns, rows) / 40})">
    {#if ring}<path class="ring {ring}" d={shape} transform="scale(1.25)" />{/if}
    {#if soaring}<path
        class="wings"
        d="M-10 6C-26 4-30-6-30-14c8 5 14 5 20 6zM10 6c16-2 20-12 20-20-8 5-14 5-20 6z"
      />{/if}
    <path class="shadow" d={shape} transform="translate(0.8 2.6)" />
    <path class="body" d={shape} />
    <path class="gleam" d={shape} transform="translate(0 -0.5) scale(0.8)" />
    <text y="6.8">{letters(name)}</text>
    {#if health !== undefined && health < 1}
      <rect class="lost" x="-15" y="14" width="30" height="6" rx="3" />
      <rect
        class={["health", { low: health <= 0.34 }]}
        x="-14"
        y="15"
        width={28 * health}
        height="4"
        rx="2"
      />
    {/if}
    {#each { length: Math.min(tokens, 3) }, n (n)}
      <circle class="token" cx={15 - n * 9.5} cy="-15.5" r="4.8" />
    {/each}
    {#if twin}
      <circle class="badge" cx="-15" cy="-14" r="6.5" />
      <text class="twin" x="-15" y="-10">{twin}</text>
    {/if}
    {#if holding}<path class="held" d="M12 2h9v9h-9z" />{/if}
    {#if affected}<path class="spark" d="M-17 -1l2 5 5 2-5 2-2 5-2-5-5-2 5-2z" />{/if}
  </g>
</g>

<style>
  .figure {
    transition: transform 0.35s ease-in-out;
  }
  .ghost {
    opacity: 0.7;
    transition: none;
  }
  .base {
    fill: var(--side);
    fill-opacity: 0.5;
    stroke: var(--side);
    stroke-width: 0.06;
  }
  .shadow {
    fill: rgb(0 0 0 / 0.4);
    stroke: rgb(0 0 0 / 0.2);
    stroke-width: 3;
  }
  .body {
    fill: var(--side);
    stroke: #fff;
    stroke-width: 2.2;
  }
  .dim .body {
    fill: color-mix(in srgb, var(--side) 40%, #555a66);
    stroke: #c3c6cf;
  }
  .ghost .body {
    stroke-dasharray: 5 3;
  }
  .gleam {
    fill: rgb(255 255 255 / 0.1);
  }
  text {
    fill: #fff;
    font: 700 20px var(--display);
    text-anchor: middle;
  }
  .ring {
    fill: var(--gold);
    stroke: #191d2e;
    stroke-width: 1;
  }
  .ring.target {
    fill: #fff;
    stroke: #e0123a;
    stroke-width: 3.5;
    stroke-dasharray: 7 4;
  }
  .ring.chosen {
    fill: var(--gold);
    stroke: #e0123a;
    stroke-width: 3.5;
  }
  .lost {
    fill: #191d2e;
  }
  .health {
    fill: #58e08f;
  }
  .health.low {
    fill: #ff9f43;
  }
  .token,
  .held,
  .spark,
  .badge {
    fill: var(--gold);
    stroke: #191d2e;
    stroke-width: 1.5;
  }
  .held {
    fill: #d9a066;
  }
  .spark {
    fill: #8ff3ff;
    stroke-width: 1;
  }
  .wings {
    fill: #fff;
    stroke: #191d2e;
  }
  .badge {
    fill: #fff;
  }
  .twin {
    fill: #191d2e;
    font-size: 12px;
  }
</style>
