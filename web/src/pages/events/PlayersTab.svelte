<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { attempt, readText } from "$lib/sharing";
  import type { Live } from "./live.svelte";
  import NextStep from "./NextStep.svelte";
  import PlayerDetails from "./PlayerDetails.svelte";
  import { isRoyale, recordOf, statusName } from "./words";

  let { live }: { live: Live } = $props();

  let names = $state("");
  let takeBye = $derived(live.event.rounds.length === 1);
  let opened = $state<number>();

  const event = $derived(live.event);
  const started = $derived(event.rounds.length > 0);
  const players = $derived(event.players.toSorted((a, b) => a.name.localeCompare(b.name)));
  const bye = $derived(
    live.round?.complete ? undefined : live.round?.games.find((game) => game.kind === "bye"),
  );
  const needsList = $derived(
    (event.settings.lists_required || event.settings.online) && !isRoyale(event.settings),
  );

  async function enter(submitted: SubmitEvent): Promise<void> {
    submitted.preventDefault();
    if (await live.act({ do: "enter", names, take_bye: !!bye && takeBye })) names = "";
  }
</script>

<div class="columns">
  <section class="panel">
    <h2>{t("{count} players", { count: live.active.length })}</h2>
    <ul class="plain">
      {#each players as player (player.id)}
        {const open = $derived(opened === player.id)}
        <li aria-label={player.name}>
          <div class="line">
            <button
              class="quiet name"
              aria-expanded={open}
              onclick={() => (opened = open ? undefined : player.id)}
            >
              <Icon name={open ? "down" : "right"} />
              <span>{player.name}</span>
              {#if started}<span class="muted small">{recordOf(event, player.id)}</span>{/if}
              {#if player.status !== "active"}<span class="chip warn">{statusName(player.status)}</span>{/if}
              {#if player.fixed_table}<span class="chip">
                  {t("Table {table}", { table: player.fixed_table })}
                </span>{/if}
              {#if !player.force}{#if needsList}<span class="chip warn">{t("no list")}</span>{/if}
              {:else if player.force.waived}<span class="chip info">{t("accepted")}</span>
              {:else if player.force.problems.length}<span class="chip bad">{t("not legal")}</span>
              {:else}<span class="chip good">
                  {t("{points} points", { points: player.force.points })}
                </span>{/if}
            </button>
            {#if player.status !== "active"}
              <button class="quiet" onclick={() => live.act({ do: "reinstate", player: player.id })}>
                <Icon name="undo" />{t("Bring back")}
              </button>
            {:else if started || event.pods.length}
              <button class="quiet" onclick={() => live.act({ do: "drop", player: player.id })}>
                {t("Drop")}
              </button>
            {:else}
              <button class="quiet" onclick={() => live.act({ do: "remove", player: player.id })}>
                {t("Remove")}
              </button>
            {/if}
          </div>
          {#if open}<PlayerDetails {live} {player} />{/if}
        </li>
      {:else}
        <li class="empty">{t("Nobody has entered yet.")}</li>
      {/each}
    </ul>
  </section>
  <aside class="stack">
    {#if !started && live.active.length > 1}<NextStep {live} />{/if}
    {#if !event.seeds.length}
      <form class="panel stack" onsubmit={enter}>
        <label class="field">
          <span>
            {started
              ? t("Late entry")
              : event.settings.team_up
                ? t("Teams, one a line, like Ada & Bo")
                : t("Players, one a line")}
          </span>
          <textarea bind:value={names} rows={started ? 1 : 5} required></textarea>
        </label>
        {#if bye}
          <label class="check small">
            <input type="checkbox" bind:checked={takeBye} />{t("Play {player}, who has the bye", {
              player: live.name(bye.players[0]),
            })}
          </label>
        {/if}
        {#if started}<p class="small muted">{t("Each missed round is a loss with no points.")}</p>{/if}
        <button><Icon name="plus" />{t("Add to the event")}</button>
        {#if !started}
          <label class="field">
            <span>{t("Or read names from a file")}</span>
            <input
              type="file"
              accept=".csv,.tsv,.txt"
              onchange={({ currentTarget: { files } }) =>
                attempt(async () => files?.[0] && (names = await readText(files[0])))}
            />
          </label>
        {/if}
      </form>
    {/if}
  </aside>
</div>

<style>
  h2 {
    margin-bottom: 0.6rem;
  }
  li {
    border-top: 1px solid var(--line);
  }
  .line {
    display: flex;
    padding-block: 0.1rem;
  }
  .name {
    flex: 1;
    flex-wrap: wrap;
    justify-content: start;
    min-width: 0;
    padding-left: 0.2rem;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .line > :last-child {
    color: var(--muted);
  }
  form {
    --gap: 0.6rem;
  }
</style>
