<!-- @component A win rate and its interval, on a scale from 0 to 100%. -->
<script lang="ts">
  import { percentage, t } from "$lib/i18n.svelte";
  import { percent, type Report } from "./types";

  let { report, side = 0 }: { report: Report; side?: number } = $props();

  const [low, high] = $derived(report.interval.map(percent));
</script>

{#if report.win_rate === null}
  <p class="muted">{t("No game was won.")}</p>
{:else}
  <div style:--side="var(--side-{side})">
    <p>
      <b>{percentage(report.win_rate)}</b>
      <span class="muted">{t("95% interval: {low} to {high}%", { low, high })}</span>
    </p>
    <svg aria-hidden="true" width="100%" height="26">
      <rect class="track" y="8" width="100%" height="10" rx="5" />
      <rect class="range" x="{low}%" y="8" width="{high - low}%" height="10" rx="5" />
      <line x1="50%" x2="50%" y2="26" />
      <circle cx="{percent(report.win_rate)}%" cy="13" r="8" />
    </svg>
  </div>
{/if}

<style>
  b {
    margin-right: 0.5rem;
    font: 700 3.25rem/1.1 var(--display);
  }
  svg {
    overflow: visible;
  }
  .track {
    fill: var(--surface-2);
  }
  .range {
    fill: var(--side);
    opacity: 0.4;
  }
  line {
    stroke: var(--line-strong);
    stroke-dasharray: 3 2;
  }
  circle {
    fill: var(--side);
    stroke: var(--surface);
    stroke-width: 2;
  }
</style>
