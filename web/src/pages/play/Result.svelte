<!-- @component How the game ended, in the bar's place. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { sideColour } from "$components/drawing";
  import { t } from "$lib/i18n.svelte";
  import { query } from "$lib/router.svelte";
  import { attempt } from "$lib/sharing";
  import type { GameView } from "$lib/views";
  import type { Table } from "./draft.svelte";

  let { table, game }: { table: Table; game: GameView } = $props();

  const event = query("event");
  const now = $derived(table.now!);
  /** If no player wins, the scenario's big figure does. Its side comes last. */
  const winners = $derived(game.winners.length ? game.winners : [game.sides.length - 1]);
  const names = $derived(
    winners.map((side) => now.table.seats[side]?.name ?? game.sides[side].name).join(", "),
  );
  const isWon = $derived(
    now.seat === null || now.table.hot_seat ? game.winners.length > 0 : game.winners.includes(now.seat),
  );
  const headline = $derived.by(() => {
    if (now.seat === null || now.table.hot_seat || !game.winners.length)
      return t("Victory for {name}", { name: names });
    return isWon ? t("Victory!") : t("Defeat");
  });
</script>

<section class="chrome" style:--side={sideColour(winners[0])} aria-label={t("Result")} data-stage="over">
  <Icon name={isWon ? "trophy" : "flag"} size={56} />
  <div role="status">
    <h2>{headline}</h2>
    <p>{game.ending} <b>{game.sides.map(({ score }) => score).join(" – ")}</b></p>
    {#if now.table.rewound}<p class="small">{t("Moves were taken back in this game.")}</p>{/if}
  </div>
  <div class="row">
    {#if now.seat !== null && now.table.policy !== "event"}
      <button class="primary large" onclick={() => attempt(() => table.rematch())}>{t("Rematch")}</button>
    {/if}
    <a class="button" href="/replay/{table.id}">{t("Replay")}</a>
    {#if event}
      <a
        class="button primary"
        href="/events/{encodeURIComponent(event)}{now.seat === null ? '' : '/player'}"
      >
        {t("Back to the event")}
      </a>
    {:else}
      <a class="button" href="/">{t("New game")}</a>
    {/if}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6rem 1rem;
    min-height: 8.5rem;
    padding: 0.7rem 1.2rem;
    background: linear-gradient(100deg, color-mix(in srgb, var(--side) 75%, #000), #141a2e 75%);
  }
  section > :global(svg) {
    color: var(--gold);
    animation: pop 0.6s ease-out;
  }
  [role="status"] {
    flex: 1 1 13rem;
  }
  h2 {
    font-size: 2.4rem;
    text-transform: uppercase;
  }
  b {
    white-space: nowrap;
  }
  @keyframes pop {
    from {
      transform: scale(0) rotate(-40deg);
    }
    70% {
      transform: scale(1.25);
    }
  }
</style>
