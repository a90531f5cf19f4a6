<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import { roundName } from "./words";

  let { live }: { live: Live } = $props();
</script>

<div class="bracket scroll-x">
  {#each live.event.rounds.filter((round) => round.championship) as round (round.number)}
    <section>
      <h3 class="eyebrow">{roundName(round)}</h3>
      <ol class="plain">
        {#each round.games as game, slot (slot)}
          <li>
            {#each game.players as player, seat (player)}
              <p class={{ won: game.result?.winner === player }}>
                <span class="muted">{live.event.seeds.indexOf(player) + 1}</span>
                <span class="name">{live.name(player)}</span>
                {#if game.table && game.result}{game.result.points[seat]}{/if}
                {#if game.result?.winner === player}<span aria-label={t("winner")} role="img">✓</span>{/if}
              </p>
            {/each}
            {#if game.kind !== "match"}<p class="muted">
                {game.kind === "waiting" ? t("to be decided") : t("bye")}
              </p>{/if}
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .bracket {
    display: flex;
    gap: 1.25em;
  }
  section,
  ol {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5em;
  }
  section {
    min-width: 11em;
    max-width: 20em;
  }
  ol {
    justify-content: space-around;
  }
  li {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  p {
    display: flex;
    gap: 0.5em;
    padding: 0.3em 0.6em;
  }
  .name {
    flex: 1;
    min-width: 0;
  }
  .won {
    background: var(--good-soft);
    font-weight: 700;
  }
</style>
