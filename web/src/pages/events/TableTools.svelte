<!-- What a judge needs at a table now and then. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import type { Game, Result, Round } from "./types";
  import { isRoyale } from "./words";

  let {
    live,
    round,
    game,
    enter,
  }: { live: Live; round: Round; game: Game; enter: (score: Partial<Result>) => Promise<boolean> } = $props();

  let earned = $state<number | null>(null);
  const where = $derived({ round: round.number, table: game.table });
  const revealed = $derived(game.conditions.some(([, card]) => card));
  const cardOf = (player: number): string | null =>
    game.conditions.find(([one]) => one === player)?.[1] ?? null;

  function concede(seat: number): void {
    void enter({
      ending: "concession",
      winner: game.players[1 - seat],
      points: seat ? [earned ?? 0, 0] : [0, earned ?? 0],
    });
  }
</script>

<div class="tools">
  <span class="eyebrow">{t("Extra time")}</span>
  <div class="row">
    {#each [1, 3, 5] as more (more)}
      <button onclick={() => live.act({ do: "extra_time", ...where, minutes: game.extra_minutes + more })}>
        {t("+{minutes} min", { minutes: more })}
      </button>
    {/each}
    {#if game.extra_minutes}<button
        class="quiet"
        onclick={() => live.act({ do: "extra_time", ...where, minutes: 0 })}
      >
        {t("None")}
      </button>{/if}
    <a href="/judge" target="_blank">{t("Check a line of fire")}</a>
  </div>
  {#if !isRoyale(live.event.settings)}
    <span class="eyebrow">{t("Concession")}</span>
    <div class="row">
      {#each game.players as player, seat (player)}
        <button onclick={() => concede(seat)}>{t("{player} concedes", { player: live.name(player) })}</button>
      {/each}
      <label class="row small muted">
        {t("The winner had earned")}<input type="number" min="0" bind:value={earned} />
      </label>
    </div>
    <span class="eyebrow">{t("Forfeit")}</span>
    <div class="row">
      {#each game.players as player, seat (player)}
        <button onclick={() => enter({ ending: "forfeit", winner: game.players[1 - seat] })}>
          {t("{player} forfeits", { player: live.name(player) })}
        </button>
      {/each}
      <button onclick={() => enter({ ending: "forfeit" })}>{t("Both forfeit")}</button>
    </div>
  {/if}
  {#if game.players.some((player) => live.player(player).conditions.length)}
    <span class="eyebrow">{t("Conditions")}</span>
    <div class="stack">
      {#each game.players as id (id)}
        {const player = $derived(live.player(id))}
        {const card = $derived(cardOf(id))}
        <div class="row">
          <select
            aria-label={t("Battlefield condition of {player}", { player: player.name })}
            value={card}
            onchange={(chosen) =>
              live.act({
                do: "choose_condition",
                round: round.number,
                player: id,
                card: chosen.currentTarget.value,
              })}
          >
            <option value={null} disabled>{t("{player} reveals…", { player: player.name })}</option>
            <option value="">{t("No card")}</option>
            {#each player.conditions.filter((one) => one === card || player.conditions_left.includes(one)) as one (one)}<option>
                {one}
              </option>{/each}
          </select>
          {#if game.cancelled_by.includes(id)}
            <button
              aria-pressed="true"
              onclick={() =>
                live.act({ do: "cancel_condition", round: round.number, player: id, undo: true })}
            >
              {t("{player} cancels one", { player: player.name })}
            </button>
          {:else if player.cancelled_in}
            <span class="small muted">
              {t("Cancelled one in round {round}", { round: player.cancelled_in })}
            </span>
          {:else if revealed}
            <button onclick={() => live.act({ do: "cancel_condition", round: round.number, player: id })}>
              {t("{player} cancels one", { player: player.name })}
            </button>
          {/if}
        </div>
      {/each}
    </div>
  {/if}
  {#if game.result}
    <span class="eyebrow">{t("Result")}</span>
    <div>
      <button class="danger" onclick={() => live.act({ do: "clear_result", ...where })}>
        {t("Clear the result")}
      </button>
    </div>
  {/if}
</div>

<style>
  .tools {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.5rem 1rem;
    padding: 0.75rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  input {
    width: 5rem;
  }
  @media (max-width: 600px) {
    .tools {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
