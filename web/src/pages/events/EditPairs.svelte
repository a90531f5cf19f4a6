<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import type { Round } from "./types";
  import { isRoyale } from "./words";

  let { live, round }: { live: Live; round: Round } = $props();

  let player = $state<number>();
  let other = $state<number>();
  const untouched = $derived(!round.games.some((game) => game.table && (game.result || game.online)));
  const movable = $derived(!round.championship && !isRoyale(live.event.settings));
  const free = $derived(
    live.active
      .filter(({ id }) =>
        round.games.some((game) => game.players.includes(id) && !(game.table && game.result)),
      )
      .toSorted((a, b) => a.name.localeCompare(b.name)),
  );
  const rematches = $derived(
    round.games.some(({ players: [one, two] }) =>
      live.event.rounds.some(
        (each) =>
          each.number < round.number &&
          each.games.some((old) => old.players.includes(one) && old.players.includes(two)),
      ),
    ),
  );
</script>

{#snippet options()}
  {#each free as one (one.id)}<option value={one.id}>{one.name}</option>{/each}
{/snippet}

{#if untouched || (movable && free.length > 1)}
  <details class="panel">
    <summary>{t("Change the pairings")}</summary>
    <div class="stack">
      {#if movable}
        <div class="two">
          <label class="field">
            <span>{t("Player")}</span><select bind:value={player}>
              <option value={undefined}></option>{@render options()}
            </select>
          </label>
          <label class="field">
            <span>{t("Other player")}</span><select bind:value={other}>
              <option value={undefined}></option>{@render options()}
            </select>
          </label>
        </div>
        <div class="row">
          <button
            disabled={!player || !other}
            onclick={() => live.act({ do: "swap", round: round.number, player, other })}
          >
            {t("Swap")}
          </button>
          <button
            disabled={!player || !other}
            onclick={() => live.act({ do: "set_pair", round: round.number, player, opponent: other })}
          >
            {t("Pair them")}
          </button>
          <button
            disabled={!player || !!other}
            onclick={() => live.act({ do: "set_pair", round: round.number, player })}
          >
            {t("Give the bye")}
          </button>
        </div>
      {/if}
      {#if untouched}
        <div class="row">
          {#if movable}<button onclick={() => live.act({ do: "pair_again", round: round.number, rematches })}>
              {t("Pair again")}
            </button>{/if}
          <button class="danger" onclick={() => live.act({ do: "unpair", round: round.number })}>
            {t("Take back the round")}
          </button>
        </div>
      {/if}
    </div>
  </details>
{/if}

<style>
  .stack {
    margin-top: 0.75rem;
  }
  .two {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
</style>
