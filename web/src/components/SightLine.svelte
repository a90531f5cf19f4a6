<!-- @component A line of fire: solid when clear, dashed when hindered, and crossed at what blocks it. -->
<script lang="ts">
  import { centre } from "$lib/squares";

  let { from, to, sight, blocker }: { from: string; to: string; sight: string; blocker?: string | null } =
    $props();

  const line = $derived(`M${centre(from)}L${centre(to)}`);
  const cross = $derived(sight === "blocked" ? `M${centre(blocker || to)}m-.2-.2l.4.4m0-.4l-.4.4` : "");
</script>

<g class={sight}>
  <path class="halo" d={line + cross} />
  <path class="line" d={line} />
  <path d={cross} />
</g>

<style>
  path {
    fill: none;
    stroke: #0d7d53;
    stroke-width: 0.09;
    stroke-linecap: round;
  }
  .hindered path {
    stroke: #a35c00;
  }
  .blocked path {
    stroke: #cf2b36;
  }
  .hindered .line {
    stroke-dasharray: 0.25 0.2;
  }
  .blocked .line {
    stroke-width: 0.04;
  }
  g path.halo {
    stroke: rgb(255 255 255 / 0.8);
    stroke-width: 0.17;
  }
</style>
