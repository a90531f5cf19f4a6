<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import DraftSeat from "./DraftSeat.svelte";
  import type { Live } from "./live.svelte";
  import NextStep from "./NextStep.svelte";
  import PrizeDraft from "./PrizeDraft.svelte";
  import RealBooster from "./RealBooster.svelte";
  import { isDrafted, isRoyale, lines, timeText } from "./words";

  let { live }: { live: Live } = $props();

  let computers = $state(false);
  /** Whose booster is on this screen, when the players share the judge's laptop. */
  let shown = $state<number>();

  const event = $derived(live.event);
  const drafted = $derived(isDrafted(event.settings));
  const opened = $derived(event.pods.some((pod) => pod.opened));
  const drafting = $derived(event.pods.some((pod) => pod.drafting));
  const fresh = $derived(!opened && !event.rounds.length);
  const isAnyShort = $derived(live.active.some(({ boosters }) => boosters.length < event.settings.boosters));
</script>

<div class={{ columns: !drafting && !(opened && event.rounds.length) }}>
  <div class="stack">
    {#each event.pods as pod, index (index)}
      {const seat = $derived(pod.seats.find((one) => one.player === shown))}
      <section class="panel stack">
        <div class="row">
          <h2>{t("Pod {number}", { number: index + 1 })}</h2>
          {#each pod.seats as one, place (place)}
            {#if one.player === null}<span class="chip"><Icon name="computer" />{t("Computer")}</span>
            {:else if pod.drafting}
              <button
                aria-pressed={one === seat}
                onclick={() => (shown = one === seat ? undefined : one.player!)}
              >
                <Icon name={one.choosing ? "hand" : "check"} />{live.name(one.player)}
              </button>
            {:else}<span class="chip info">{live.name(one.player)}</span>{/if}
          {/each}
        </div>
        {#if pod.drafting}
          {#if seat}<DraftSeat {live} {pod} {seat} />{:else}<p class="muted small">
              {t("Players pick from their own links, or choose a name here to pick on this screen.")}
            </p>{/if}
        {/if}
        {#if isRoyale(event.settings) && !pod.drafting}
          {#if pod.prize_order.length}<PrizeDraft {live} {pod} />{/if}
          {#if pod.prize_picks.length}
            <div>
              <button class="quiet" onclick={() => live.act({ do: "take_back_prize", pod: index + 1 })}>
                <Icon name="undo" />{t("Take back the last pick")}
              </button>
            </div>
          {:else}
            <label class="field">
              <span>{t("Extra prizes, one a line")}</span>
              <textarea
                rows="2"
                value={pod.extra_prizes.join("\n")}
                onchange={(edit) =>
                  live.act({ do: "set_prizes", pod: index + 1, prizes: lines(edit.currentTarget.value) })}
              ></textarea>
            </label>
          {/if}
        {/if}
      </section>
    {/each}
    {#if !drafting}
      <section class="panel stack">
        <h2>{t("Pools")}</h2>
        {#each live.active as player (player.id)}
          <p class="pool">
            <b>{player.name}</b><span class="row">
              {#each player.pool as pull, index (index)}<span class="chip">
                  {pull.name} · {pull.points}
                </span>{:else}<span class="muted small">{t("no boosters yet")}</span>{/each}
            </span>
          </p>
        {/each}
      </section>
    {/if}
  </div>
  <aside class="stack">
    {#if !event.rounds.length && !drafting}
      <section class="panel stack">
        {#if drafted && fresh}
          <button
            class={{ primary: !event.pods.length }}
            onclick={() => live.act({ do: "make_pods", computers })}
          >
            {event.pods.length ? t("Make the pods again") : t("Make the pods")}
          </button>
          <label class="check small">
            <input type="checkbox" bind:checked={computers} />{t("Computer drafters in empty seats")}
          </label>
          {#if event.pods.length}
            <button class="primary" onclick={() => live.act({ do: "start_draft" })}>
              {t("Draft in the browser")}
            </button>
            <p class="small muted">{t("Boosters that were not entered are opened virtually.")}</p>
          {/if}
        {:else if !drafted && isAnyShort}
          <button class="primary" onclick={() => live.act({ do: "open_boosters" })}>
            {t("Open virtual boosters")}
          </button>
        {/if}
        {#if event.building_left !== null}
          <p class="building">
            <span role="timer">{timeText(live.countdown(event.building_left))}</span>
            {t("to build forces")}
          </p>
        {:else if !isRoyale(event.settings)}
          <button onclick={() => live.act({ do: "start_building" })}>
            <Icon name="clock" />{t("Start 15 minutes to build")}
          </button>
        {/if}
      </section>
      {#if opened || (!drafted && live.active.every((player) => player.pool.length))}<NextStep {live} />{/if}
    {/if}
    {#if !opened && !event.finished}<RealBooster {live} />{/if}
  </aside>
</div>

<style>
  aside .stack {
    --gap: 0.6rem;
  }
  .pool {
    display: grid;
    grid-template-columns: 11rem minmax(0, 1fr);
    gap: 0.3rem 0.75rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
  }
  .pool .row {
    gap: 0.3rem;
  }
  .pool .chip {
    color: var(--text);
  }
  .building {
    text-align: center;
  }
  .building span {
    font: 700 2.25rem var(--display);
  }
  @media (max-width: 600px) {
    .pool {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
