<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import Bracket from "./Bracket.svelte";
  import ClockPanel from "./ClockPanel.svelte";
  import EditPairs from "./EditPairs.svelte";
  import type { Live } from "./live.svelte";
  import NextStep from "./NextStep.svelte";
  import TableRow from "./TableRow.svelte";
  import { roundName } from "./words";

  let { live }: { live: Live } = $props();

  const count = $derived(live.event.rounds.length);
  /** Follows the latest round until the judge looks at another. */
  let number = $derived(count);
  let onlyOut = $state(false);
  let search = $state("");

  const latest = $derived(live.round!);
  const round = $derived(live.event.rounds[number - 1] ?? latest);
  const matches = $derived(
    round.games.filter((game) => game.kind === "match").toSorted((a, b) => a.table - b.table),
  );
  const out = $derived(matches.filter((game) => !game.result));
  const sought = $derived(search.trim().toLowerCase());
  const shown = $derived(
    (onlyOut && out.length ? out : matches).filter(
      (game) =>
        String(game.table) === sought ||
        game.players.some((id) => live.name(id).toLowerCase().includes(sought)),
    ),
  );
  const others = $derived(round.games.filter((game) => game.kind !== "match" && game.players.length));
  const rules = $derived(live.event.settings.round_rules.filter((rule) => rule.round === round.number));
</script>

<div class="columns">
  <div class="stack">
    <section class="panel">
      <header class="row spread">
        <div class="row">
          <h2>{roundName(round)}</h2>
          {#if out.length}
            <button class="quiet small" aria-pressed={onlyOut} onclick={() => (onlyOut = !onlyOut)}>
              {t("{count} of {all} still out", { count: out.length, all: matches.length })}
            </button>
          {:else if round.complete}<span class="chip good">{t("All results are in")}</span>{/if}
        </div>
        {#if matches.length > 12}<input
            type="search"
            bind:value={search}
            placeholder={t("Name or table")}
            aria-label={t("Name or table")}
          />{/if}
        {#if count > 1}
          <nav class="row rounds" aria-label={t("Rounds")}>
            {#each live.event.rounds as each (each.number)}
              <button
                class="icon"
                aria-pressed={each === round}
                aria-label={roundName(each)}
                onclick={() => (number = each.number)}
              >
                {each.number}
              </button>
            {/each}
          </nav>
        {/if}
      </header>
      {#if round !== latest}<p class="notice">
          {t("A correction here changes the standings. Tables in play stay as they are.")}
        </p>{/if}
      {#each rules as rule (rule)}<p class="notice">
          {[rule.map, rule.text].filter(Boolean).join(" · ")}
        </p>{/each}
      <ol class="plain">
        {#each shown as game (`${round.number}/${game.players}`)}<TableRow {live} {round} {game} />{/each}
        {#each others as game (game.players[0])}
          <li class="row other">
            <span class="chip">
              {game.kind === "bye" ? t("Bye") : game.kind === "missed" ? t("Missed") : t("Waiting")}
            </span>
            <b>{game.players.map(live.name).join(", ")}</b>
          </li>
        {/each}
      </ol>
    </section>
    {#if live.event.seeds.length}<section class="panel"><Bracket {live} /></section>{/if}
  </div>
  <aside class="stack">
    {#if latest.complete}<NextStep {live} />{:else}<ClockPanel {live} round={latest} />{/if}
    <EditPairs {live} round={latest} />
  </aside>
</div>

<style>
  header,
  .notice {
    margin-bottom: 0.6rem;
  }
  .rounds {
    gap: 0.25rem;
  }
  .other {
    padding: 0.6rem 0 0.3rem;
    border-top: 1px solid var(--line);
  }
</style>
