<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "$components/Icon.svelte";
  import { messageOf } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import Announcement from "./Announcement.svelte";
  import Bracket from "./Bracket.svelte";
  import ForceSheet from "./ForceSheet.svelte";
  import Frame from "./Frame.svelte";
  import { keysOf, playerPath } from "./links";
  import { Live } from "./live.svelte";
  import Qr from "./Qr.svelte";
  import { byName, byTable } from "./seating";
  import Slips from "./Slips.svelte";
  import Standings from "./Standings.svelte";
  import { recordOf, roundName } from "./words";

  let { params }: { params: Params } = $props();

  const live = new Live(
    untrack(() => params.id),
    "judge",
  );
  const count = $derived(live.loaded?.rounds.length ?? 0);
  let number = $derived(count);
  let sheet = $derived(count ? "tables" : "announcement");

  const ofRound = $derived({
    tables: t("Pairings by table"),
    names: t("Pairings by name"),
    slips: t("Result slips"),
  });
  const sheets = $derived<Record<string, string>>({
    ...(count > 0 && { ...ofRound, standings: t("Standings") }),
    forces: t("Force sheets"),
    links: t("Players' links"),
    announcement: t("Announcement"),
  });
  const active = $derived(live.loaded ? live.active.map((one) => one.id).join() : "");
  const keys = $derived(
    sheet === "links" && active ? untrack(() => keysOf(live, active.split(",").map(Number))) : undefined,
  );
</script>

<Frame {live}>
  {const event = $derived(live.event)}
  {const round = $derived(event.rounds[number - 1])}
  <div class="stack">
    <div class="row spread no-print">
      <a class="button quiet" href="/events/{live.id}"><Icon name="left" />{t("Back to the desk")}</a>
      <div class="row">
        {#if sheet in ofRound}
          <select bind:value={number} aria-label={t("Round")}>
            {#each event.rounds as each (each.number)}<option value={each.number}>
                {roundName(each)}
              </option>{/each}
          </select>
        {/if}
        <button class="primary" onclick={() => print()}><Icon name="print" />{t("Print")}</button>
      </div>
    </div>
    <div class="tabs no-print" role="tablist">
      {#each Object.entries(sheets) as [name, label] (name)}
        <button role="tab" aria-selected={sheet === name} onclick={() => (sheet = name)}>{label}</button>
      {/each}
    </div>
    <article class="paper">
      {#if sheet !== "slips"}
        <header>
          <h1>{event.settings.name}</h1>
          <p>
            {[sheets[sheet], sheet in ofRound && roundName(round), event.settings.venue, event.settings.date]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </header>
      {/if}
      {#if sheet === "tables"}
        <table>
          <thead><tr><th>{t("Table")}</th><th>{t("Player")}</th><th>{t("Opponent")}</th></tr></thead>
          <tbody>
            {#each byTable(round) as { table, players: [first, ...others] } (first)}
              <tr>
                <th scope="row">{table || t("Bye")}</th>
                {#each [[first], others] as side, index (index)}
                  <td>
                    {#each side as id (id)}<p>
                        {live.name(id)}
                        <span class="muted small">{round.begun ? "" : recordOf(event, id)}</span>
                      </p>{/each}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      {:else if sheet === "names"}
        <table>
          <thead><tr><th>{t("Player")}</th><th>{t("Table")}</th><th>{t("Opponent")}</th></tr></thead>
          <tbody>
            {#each byName(live, round) as { player, name, game, opponents } (player)}
              <tr>
                <th scope="row">{name}</th><td>{game.table || (game.kind === "bye" ? t("Bye") : "")}</td><td>
                  {opponents}
                </td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else if sheet === "slips"}
        <Slips {live} {round} />
      {:else if sheet === "standings"}
        {#if event.seeds.length}<Bracket {live} />{/if}
        <Standings {live} />
      {:else if sheet === "forces"}
        <div class="cards">
          {#each live.active as player (player.id)}
            <section>
              <h2>{player.name}</h2>
              {#if player.force}<ForceSheet force={player.force} members={player.members} />
              {:else}{#each { length: 7 }, line (line)}<p class="blank"></p>{/each}{/if}
              {#each player.conditions as card (card)}<p class="small">
                  {player.conditions_left.includes(card) ? "☐" : "☒"}
                  {card}
                </p>{/each}
            </section>
          {/each}
        </div>
      {:else if sheet === "links"}
        {#await keys then known}
          <div class="cards">
            {#each live.active as player (player.id)}
              {#each known?.[player.id] ?? [] as key, squad (key)}
                {const link = $derived(live.site.link(playerPath(live.id, key)))}
                <section class="link">
                  <Qr text={link} />
                  <div>
                    <h2>{player.members[squad]}</h2>
                    <p class="small">{link}</p>
                  </div>
                </section>
              {/each}
            {/each}
          </div>
        {:catch failure}
          <p class="notice bad" role="alert">{messageOf(failure)}</p>
        {/await}
      {:else}
        <Announcement {event} />
        {#if live.site.reachable}<section class="link">
            <Qr text={live.site.link(playerPath(live.id))} />
            <p>{t("Find your table and report your result")}</p>
          </section>{/if}
      {/if}
    </article>
  </div>
</Frame>

<style>
  .paper {
    --qr: 7rem;
    color-scheme: light;
    width: 100%;
    max-width: 52rem;
    margin-inline: auto;
    padding: min(2.5rem, 4vw);
    background: var(--surface);
    color: var(--text);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
  header {
    margin-bottom: 1rem;
    padding-bottom: 0.5rem;
    border-bottom: 2px solid;
  }
  thead th,
  td .small {
    white-space: nowrap;
  }
  tr,
  section {
    break-inside: avoid;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
    gap: 1.5rem 2rem;
  }
  .blank {
    height: 1.75rem;
    border-bottom: 1px solid var(--line-strong);
  }
  .link {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  @media print {
    .paper {
      max-width: none;
      padding: 0;
    }
  }
</style>
