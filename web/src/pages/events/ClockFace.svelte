<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import type { Clock } from "./types";
  import { callName, timeText } from "./words";

  let { live, clock, extra = 0 }: { live: Live; clock: Clock | null; extra?: number } = $props();

  const left = $derived(
    clock && clock.left !== null ? live.countdown(clock.left, clock.paused) + extra * 60 : null,
  );
  const overtime = $derived(clock?.call === "time" && left !== null && left > 0);
</script>

<div class={["clock", clock && !overtime ? clock.call : "idle"]}>
  <span class="digits" role="timer">
    {#if !clock}{timeText(live.event.settings.minutes * 60)}
    {:else if left === null}{t("≈ {minutes} min", { minutes: clock.minutes })}
    {:else}{timeText(left)}{/if}
  </span>
  <span class="call" role="status">
    {#if !clock}{t("Not started")}
    {:else if clock.paused}{t("Paused")}
    {:else if overtime}{t("Extra time")}
    {:else}{callName(clock.call)}{/if}
    {#if clock?.approximate && left === null}<br />{t("The time is approximate")}{/if}
  </span>
</div>

<style>
  .clock {
    display: grid;
    justify-items: center;
    text-align: center;
  }
  .digits {
    font: 700 var(--digits, 3.75rem) / 1 var(--display);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .call {
    color: var(--muted);
    font-size: var(--call, 0.875rem);
    font-weight: 600;
  }
  .idle .digits {
    color: var(--muted);
  }
  .closing > span {
    color: var(--warn);
  }
  .time > span {
    color: var(--bad);
  }
</style>
