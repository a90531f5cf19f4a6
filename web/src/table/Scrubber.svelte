<!-- Moves through a replay, by step or by turn. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { download } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { attempt } from "$lib/sharing";
  import { practise } from "./start";
  import type { Frame } from "./types";

  const STEP_MS = 800;

  let { id, frame, step = $bindable() }: { id: string; frame: Frame; step: number } = $props();

  let playing = $state(false);
  const starts = $derived([0, ...frame.turns, frame.steps]);

  function go(to: number | undefined): void {
    playing = false;
    step = Math.max(0, Math.min(frame.steps, to ?? step));
  }

  function toggle(): void {
    if (step >= frame.steps) step = 0;
    playing = !playing;
  }

  $effect(() => {
    if (!playing || frame.step !== step) return;
    const timer = setTimeout(() => (step < frame.steps ? step++ : (playing = false)), STEP_MS);
    return () => clearTimeout(timer);
  });

  const exportPosition = () =>
    download(`clixhall-${id}-${step}.yaml`, `/api/games/${id}/situation`, { query: { step } });
</script>

<div class="row">
  <button
    onclick={() => go(starts.findLast((start) => start < step))}
    aria-label={t("Previous turn")}
    class="icon"
  >
    «
  </button>
  <button onclick={() => go(step - 1)} aria-label={t("Previous step")} class="icon">
    <Icon name="left" />
  </button>
  <button onclick={toggle} aria-label={playing ? t("Pause") : t("Play the replay")} class="icon primary">
    <Icon name={playing ? "pause" : "play"} />
  </button>
  <button onclick={() => go(step + 1)} aria-label={t("Next step")} class="icon"><Icon name="right" /></button>
  <button onclick={() => go(starts.find((start) => start > step))} aria-label={t("Next turn")} class="icon">
    »
  </button>
  <input
    type="range"
    min="0"
    max={frame.steps}
    bind:value={step}
    aria-label={t("Step")}
    oninput={() => (playing = false)}
  />
  <span class="count">{step} / {frame.steps}</span>
  {#if frame.can_practise}
    <button onclick={() => attempt(() => practise(id, step))}>
      <Icon name="target" />{t("Practise from here")}
    </button>
  {/if}
  <button onclick={() => attempt(exportPosition)}><Icon name="map" />{t("Export the position")}</button>
</div>

<style>
  input {
    flex: 1 1 10rem;
    min-height: var(--control);
  }
  .count {
    font-variant-numeric: tabular-nums;
  }
</style>
