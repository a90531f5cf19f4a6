<!-- A player's table in the present round. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { navigate } from "$lib/router.svelte";
  import { attempt } from "$lib/sharing";
  import ClockFace from "./ClockFace.svelte";
  import ForceSheet from "./ForceSheet.svelte";
  import type { Live } from "./live.svelte";
  import ScoreForm from "./ScoreForm.svelte";
  import type { Game, Player, Result, Round } from "./types";
  import { isRoyale, roundName } from "./words";

  let { live, round, game, me }: { live: Live; round: Round; game: Game; me: Player } = $props();

  const settings = $derived(live.event.settings);
  const known = $derived(live.event.me === me.id);
  const opponents = $derived(game.players.filter((id) => id !== me.id).map(live.player));
  const mine = $derived(game.reports.find((report) => report.by === me.id));
  const chosen = $derived(game.conditions.find(([id]) => id === me.id)?.[1]);
  const revealed = $derived(game.conditions.length === game.players.length);
  const rules = $derived(settings.round_rules.filter((rule) => rule.round === round.number));

  const report = (score: Partial<Result>): Promise<boolean> =>
    live.act({
      do: "report",
      round: round.number,
      table: game.table,
      player: me.id,
      players: game.players,
      ...score,
    });
</script>

<section class="panel chrome hero">
  <p class="eyebrow">{roundName(round)}</p>
  {#if game.table}
    <h2>{t("Table {table}", { table: game.table })}</h2>
    <p class="against">{t("against {players}", { players: opponents.map((one) => one.name).join(", ") })}</p>
    {#each rules as rule (rule)}<p class="small">
        {[rule.map, rule.text].filter(Boolean).join(" · ")}
      </p>{/each}
    {#if game.result}<p class="notice good">{game.text}</p>
    {:else}<ClockFace {live} clock={round.clock} extra={game.extra_minutes} />{/if}
    {#if game.online && known && !game.result}
      <button
        class="primary large"
        onclick={() => attempt(async () => navigate(await live.tableAddress(round.number, game.table)))}
      >
        <Icon name="play" />{t("Go to my table")}
      </button>
    {:else if game.online}
      <a class="button" href="/play/{game.online}">{t("Watch the game")}</a>
    {/if}
  {:else}
    <h2>{game.kind === "bye" ? t("You have the bye") : t("No game yet")}</h2>
    {#if game.kind === "bye"}<p class="against">{t("It counts as a win.")}</p>{/if}
  {/if}
</section>

{#if game.table && !game.result}
  {#if !settings.online && (known || settings.open_reports)}
    <section class="panel stack">
      <h3>{t("Report the result")}</h3>
      <ScoreForm {live} {game} saved={mine?.result ?? null} verb={t("Send to the judge")} onscore={report} />
      {#if mine}<p class="notice" role="status">
          {t("Sent: {result}. A judge will accept it.", { result: mine.text })}
        </p>{/if}
      {#if !isRoyale(settings)}
        <button class="quiet small" onclick={() => report({ ending: "concession", winner: opponents[0].id })}>
          {t("I conceded")}
        </button>
      {/if}
    </section>
  {/if}
  {#if game.players.some((id) => live.player(id).conditions.length)}
    <section class="panel stack">
      <h3>{t("Battlefield conditions")}</h3>
      {#if revealed}
        {#each game.conditions as [id, card] (id)}<p><b>{live.name(id)}</b> {card || t("No card")}</p>{/each}
      {:else}
        {#each opponents as one (one.id)}
          <p class="small muted">
            {t("{player} has left: {cards}", {
              player: one.name,
              cards: one.conditions_left.join(", ") || "–",
            })}
          </p>
        {/each}
        {#if known}
          <div class="row">
            {#each [...me.conditions_left, ""] as card (card)}
              <button
                aria-pressed={chosen === card}
                onclick={() => live.act({ do: "choose_condition", round: round.number, player: me.id, card })}
              >
                {card || t("No card")}
              </button>
            {/each}
          </div>
          <p class="small muted">{t("Your choice stays hidden until everyone has made one.")}</p>
        {/if}
      {/if}
    </section>
  {/if}
  {#each opponents as { id, name, force, members } (id)}
    {#if force}
      <details class="panel">
        <summary>{t("The force of {player}", { player: name })}</summary><ForceSheet {force} {members} />
      </details>
    {/if}
  {/each}
{/if}

<style>
  .hero {
    --digits: 2.75rem;
    display: grid;
    gap: 0.5rem;
    padding-block: 1.25rem;
    text-align: center;
  }
  .hero h2 {
    color: var(--gold);
    font-size: 3.5rem;
  }
  .against {
    font-size: 1.2rem;
    font-weight: 600;
  }
</style>
