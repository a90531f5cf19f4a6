<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import ClockFace from "./ClockFace.svelte";
  import type { Live } from "./live.svelte";
  import type { Round } from "./types";

  let { live, round }: { live: Live; round: Round } = $props();

  let secret = $state(0);
  const signed = (minutes: number): string => (minutes > 0 ? `+${minutes}` : `−${-minutes}`);

  function reset(): void {
    if (confirm(t("Set the clock back to its start?")))
      void live.act({ do: "reset_clock", round: round.number });
  }
</script>

<section class="panel chrome stack" aria-label={t("Round clock")}>
  <ClockFace {live} clock={round.clock} />
  {#if round.clock}
    <div class="row">
      <button onclick={() => live.act({ do: round.clock!.paused ? "resume" : "pause", round: round.number })}>
        <Icon name={round.clock.paused ? "play" : "pause"} />{round.clock.paused ? t("Resume") : t("Pause")}
      </button>
      {#if !live.event.settings.online}<button class="quiet" onclick={reset}>{t("Reset")}</button>{/if}
    </div>
    {#if round.clock.secret_minutes}
      <p class="small muted">
        {t("Only judges see this clock, with its secret {minutes} minutes.", {
          minutes: signed(round.clock.secret_minutes),
        })}
      </p>
    {/if}
  {:else}
    <button
      class="primary large"
      onclick={() => live.act({ do: "start", round: round.number, secret_minutes: secret })}
    >
      <Icon name="play" />{t("Start the round")}
    </button>
    {#if !live.event.settings.online}
      <label class="row small muted">
        {t("Secret minutes")}
        <select bind:value={secret}>
          {#each [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5] as minutes (minutes)}<option value={minutes}>
              {minutes ? signed(minutes) : t("None")}
            </option>{/each}
        </select>
      </label>
    {/if}
  {/if}
</section>

<style>
  section {
    --gap: 0.6rem;
    text-align: center;
  }
  .row {
    justify-content: center;
  }
</style>
