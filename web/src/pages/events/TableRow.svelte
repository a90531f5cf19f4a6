<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { navigate } from "$lib/router.svelte";
  import { attempt } from "$lib/sharing";
  import type { Live } from "./live.svelte";
  import ScoreForm from "./ScoreForm.svelte";
  import TableTools from "./TableTools.svelte";
  import type { Game, Result, Round } from "./types";
  import { timeText } from "./words";

  let { live, round, game }: { live: Live; round: Round; game: Game } = $props();

  let open = $state(false);
  let row: HTMLElement;

  const where = $derived({ round: round.number, table: game.table });
  const reports = $derived(
    game.reports.filter((one, index, all) => all.findIndex((other) => other.text === one.text) === index),
  );
  const left = $derived(
    round.clock?.left == null ? null : live.countdown(round.clock.left, round.clock.paused),
  );

  /** The cursor goes on to the next table that is still out, so that a pile of slips needs no mouse. */
  async function enter(score: Partial<Result>): Promise<boolean> {
    const done = await live.act({ do: "result", ...where, players: game.players, ...score });
    let next = row?.nextElementSibling;
    while (next && !next.matches(".out")) next = next.nextElementSibling;
    if (done && row?.contains(document.activeElement) && matchMedia("(pointer: fine)").matches)
      next?.querySelector("input")?.focus();
    return done;
  }
</script>

<li bind:this={row} class={["table", { out: !game.result }]} aria-label={t("Table {table}", where)}>
  <span class="number-plate">{game.table}</span>
  <div class="stack">
    <ScoreForm {live} {game} saved={game.result} verb={t("Save")} onscore={enter}>
      <button
        type="button"
        class="icon quiet"
        aria-expanded={open}
        aria-label={t("More for table {table}", where)}
        onclick={() => (open = !open)}
      >
        <Icon name={open ? "up" : "down"} />
      </button>
    </ScoreForm>
    {#if game.extra_minutes || game.online || (game.result && game.result.ending !== "played")}
      <div class="row">
        {#if game.result && game.result.ending !== "played"}<span class="chip warn">{game.text}</span>{/if}
        {#if game.extra_minutes}
          <span class="chip info">
            {t("+{minutes} min", { minutes: game.extra_minutes })}
            {#if left !== null && !game.result}· {timeText(left + game.extra_minutes * 60)}{/if}
          </span>
        {/if}
        {#if game.online}
          <button
            class="quiet small"
            onclick={() => attempt(async () => navigate(await live.tableAddress(round.number, game.table)))}
          >
            <Icon name="eye" />{t("Judge this table")}
          </button>
        {/if}
      </div>
    {/if}
    {#if live.event.settings.online && round.clock && !game.online && !game.result}
      <p class="notice warn">
        {t(
          "This table opens once each player has an accepted force, the round's map is in the library, and time is left.",
        )}
      </p>
    {/if}
    {#each reports as report (report.by)}
      {const by = $derived(
        game.reports
          .filter((one) => one.text === report.text)
          .map((one) => live.name(one.by))
          .join(", "),
      )}
      <div class={["notice row spread", { warn: reports.length > 1 }]}>
        <span>
          <b>{report.text}</b> <span class="muted small">{t("reported by {player}", { player: by })}</span>
        </span>
        <span class="row">
          <button class="primary" onclick={() => enter(report.result)}>{t("Accept")}</button>
          <button class="quiet" onclick={() => live.act({ do: "dismiss_reports", ...where })}>
            {t("Dismiss")}
          </button>
        </span>
      </div>
    {/each}
    {#if open}<TableTools {live} {round} {game} {enter} />{/if}
  </div>
</li>

<style>
  .table {
    --gap: 0.4rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6rem;
    padding-block: 0.5rem;
    border-top: 1px solid var(--line);
  }
  .number-plate {
    display: grid;
    place-items: center;
    min-width: var(--control);
    height: var(--control);
    border-radius: var(--radius);
    color: var(--muted);
    font: 700 1.4rem var(--display);
  }
  .out .number-plate {
    background: var(--text);
    color: var(--surface);
  }
  .notice {
    padding-block: 0.3rem;
  }
</style>
