<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import { stagesOf } from "./stages";
  import { stageName } from "./words";

  let { live }: { live: Live } = $props();
</script>

<div class="bracket scroll-x">
  {#each stagesOf(live.event.rounds) as { places, isPaired } (places.length)}
    <section class={{ later: !isPaired }}>
      <h3 class="eyebrow">{stageName(places.length)}</h3>
      <ol class="plain" aria-label={stageName(places.length)}>
        {#each places as { kind, players, result }, slot (slot)}
          <li>
            <div class="match">
              {#each players as player, seat (player)}
                <p class={{ won: result?.winner === player }}>
                  <span class="muted">{live.event.seeds.indexOf(player) + 1}</span>
                  <span class="name">{live.name(player)}</span>
                  {#if result?.winner === player}<span aria-label={t("winner")} role="img">✓</span>{/if}
                  {#if kind === "match" && result}<span class="number">{result.points[seat]}</span>{/if}
                </p>
              {/each}
              {#each { length: 2 - players.length }, seat (seat)}
                <p class="muted">{kind === "waiting" ? t("to be decided") : t("bye")}</p>
              {/each}
            </div>
          </li>
        {/each}
      </ol>
    </section>
  {/each}
</div>

<style>
  .bracket {
    --reach: 0.7em;
    display: flex;
    gap: calc(2 * var(--reach));
  }
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.25em;
    min-width: 11em;
    max-width: 20em;
  }
  ol {
    display: grid;
    flex: 1;
    grid-auto-rows: 1fr;
  }
  li {
    position: relative;
    display: grid;
    align-items: center;
    padding-block: 0.25em;
  }
  /* The lines from two matches to the one that their winners play. */
  section + section li::before,
  section:not(:last-child) li::after {
    content: "";
    position: absolute;
    width: var(--reach);
    border: 0 solid var(--line-strong);
  }
  li::before {
    top: 50%;
    right: 100%;
  }
  li::after {
    left: 100%;
    height: 50%;
  }
  section + section li::before {
    border-top-width: 1px;
  }
  section:not(:last-child) li:nth-child(odd)::after {
    top: 50%;
    border-width: 1px 1px 0 0;
  }
  section:not(:last-child) li:nth-child(even)::after {
    top: 0;
    border-width: 0 1px 1px 0;
  }
  .match {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .later .match {
    border-style: dashed;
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
  .number {
    min-width: 1.9em;
  }
  .won {
    background: var(--good-soft);
    font-weight: 700;
  }
  @media screen and (max-width: 600px) {
    .bracket {
      flex-direction: column;
    }
    section {
      max-width: none;
    }
    .bracket li::before,
    .bracket li::after {
      display: none;
    }
  }
</style>
