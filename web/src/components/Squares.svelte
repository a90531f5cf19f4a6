<!-- @component Lights up some squares of a map. Each tone has its own outline, so colour is never needed. -->
<script lang="ts">
  import { region, xy } from "$lib/squares";

  type Tone = "reach" | "ours" | "pick" | "chosen" | "range" | "threat" | "area";

  let { squares, tone = "reach" }: { squares: string[]; tone?: Tone } = $props();

  const { fill, outline } = $derived(region(squares.map(xy)));
</script>

<g class={tone}><path class="fill" d={fill} /><path class="outline" d={outline} /></g>

<style>
  g {
    color: light-dark(#1f63d6, #7db4ff);
  }
  .fill {
    fill: currentColor;
    opacity: 0.14;
  }
  .outline {
    fill: none;
    stroke: currentColor;
    stroke-width: 0.07;
    stroke-linecap: round;
  }
  .reach .fill {
    fill: light-dark(#fff, #7db4ff);
    opacity: 0.16;
  }
  .pick,
  .chosen {
    color: light-dark(#9a6700, #ffd466);
  }
  .pick .fill,
  .chosen .fill {
    fill: var(--gold);
    opacity: 0.28;
  }
  .chosen .fill {
    opacity: 0.85;
  }
  .range {
    color: light-dark(#6b2bb0, #cfa6ff);
  }
  .range .fill {
    opacity: 0;
  }
  .range .outline {
    stroke-dasharray: 0.01 0.19;
    stroke-width: 0.08;
  }
  .threat,
  .area {
    color: light-dark(#cf2b36, #ff7a85);
  }
  .threat .outline {
    stroke-dasharray: 0.3 0.2;
  }
</style>
