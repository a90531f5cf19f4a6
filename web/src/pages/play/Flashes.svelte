<!-- @component Damage, healing and misses rise from their figures as they enter the log. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { mapTurn } from "$components/drawing";
  import { centre } from "$lib/squares";
  import type { LogLine } from "$lib/views";

  let { lines }: { lines: LogLine[] } = $props();

  const MOST = 6;
  const turn = mapTurn();
  let seen = untrack(() => lines.length);
  let fresh = $state.raw<LogLine[]>([]);

  $effect(() => {
    const added = lines.slice(seen).filter((line) => line.flash && line.path.length);
    seen = lines.length;
    if (added.length) fresh = added.slice(-MOST);
  });
</script>

{#each fresh as line, n (line)}
  {#if line.path.length > 1}
    <path
      class="shot"
      d="M{line.path.map((at) => centre(at)).join('L')}"
      pathLength="1"
      style:--delay="{n * 0.3}s"
    />
  {/if}
  <g transform="translate({centre(line.path.at(-1)!)}) rotate({-turn()}) scale(0.04)" aria-hidden="true">
    <text class={line.kind} style:--delay="{0.2 + n * 0.3}s">{line.flash}</text>
  </g>
{/each}

<style>
  text {
    fill: #fff;
    stroke: #191d2e;
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    font: 700 19px var(--display);
    text-anchor: middle;
    text-transform: uppercase;
    opacity: 0;
    animation: rise 1.3s var(--delay) ease-out;
  }
  .damage,
  .ko {
    fill: #ff6b6b;
    font-size: 26px;
  }
  .heal {
    fill: #67dd9a;
  }
  .shot {
    fill: none;
    stroke: var(--gold);
    stroke-width: 0.16;
    stroke-linecap: round;
    stroke-dasharray: 1;
    opacity: 0;
    animation: shoot 0.6s var(--delay) ease-out;
  }
  @keyframes rise {
    10%,
    70% {
      opacity: 1;
    }
    to {
      transform: translateY(-38px);
    }
  }
  @keyframes shoot {
    from {
      opacity: 1;
      stroke-dashoffset: 1;
    }
    to {
      opacity: 1;
      stroke-dashoffset: -1;
    }
  }
</style>
