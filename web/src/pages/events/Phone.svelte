<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { attempt, copyLink } from "$lib/sharing";
  import { recall, remember } from "$lib/storage";
  import Announcement from "./Announcement.svelte";
  import Bracket from "./Bracket.svelte";
  import DraftSeat from "./DraftSeat.svelte";
  import ForceForm from "./ForceForm.svelte";
  import Frame from "./Frame.svelte";
  import { playerPath } from "./links";
  import { Live } from "./live.svelte";
  import MyGame from "./MyGame.svelte";
  import PrizeDraft from "./PrizeDraft.svelte";
  import { byTable } from "./seating";
  import Standings from "./Standings.svelte";
  import { isRoyale, recordOf, roundName, statusName, timeText } from "./words";

  let { params }: { params: Params } = $props();

  const live = new Live(
    untrack(() => params.id),
    "player",
  );
  /** Whom this phone follows when it has no link of its own. */
  let followed = $state(recall<number | null>(`event.${live.id}.followed`, null));
  let tab = $state("me");
  let search = $state("");
  let newName = $state("");

  const me = $derived(live.loaded?.players.find((one) => one.id === (live.loaded?.me ?? followed)));
  const pod = $derived(live.loaded?.pods.find((each) => each.seats.some((seat) => seat.player === me?.id)));
  const tabs = $derived({
    me: t("My table"),
    pairings: t("Pairings"),
    standings: t("Standings"),
    about: t("Rules"),
  });

  function follow(player: number | null): void {
    remember(`event.${live.id}.followed`, (followed = player));
  }

  async function signUp(): Promise<void> {
    live.adopt((await api<{ key: string }>(`${live.path}/entries`, { body: { name: newName } })).key);
    await live.refresh({ whole: true });
  }

  function leave(player: number): void {
    if (confirm(t("Leave the event? A judge can bring you back."))) void live.act({ do: "drop", player });
  }
</script>

<Frame {live}>
  {const event = $derived(live.event)}
  {const round = $derived(live.round)}
  <div class={["page stack", { drafting: pod?.drafting }]}>
    <header>
      <h1>{event.settings.name}</h1>
      <p class="muted small">{event.headline}</p>
    </header>
    <div class="tabs" role="tablist">
      {#each Object.entries(tabs) as [name, label] (name)}
        <button role="tab" aria-selected={tab === name} onclick={() => (tab = name)}>{label}</button>
      {/each}
    </div>

    {#if tab === "about"}
      <section class="panel"><Announcement {event} /></section>
    {:else if tab === "standings"}
      {#if event.seeds.length}<section class="panel"><Bracket {live} /></section>{/if}
      <section class="panel"><Standings {live} marked={me?.id} /></section>
    {:else if tab === "pairings"}
      {#each event.rounds.toReversed() as each (each.number)}
        <details class="panel" open={each === round}>
          <summary>{roundName(each)}</summary>
          <table>
            <tbody>
              {#each byTable(each) as game (game.players[0])}
                <tr>
                  <th scope="row">{game.table || t("Bye")}</th>
                  <td>{game.text || game.players.map(live.name).join(" – ")}</td>
                  {#if event.settings.online}<td>
                      {#if game.online}<a href="/play/{game.online}">{t("Watch")}</a>{/if}
                    </td>{/if}
                </tr>
              {/each}
            </tbody>
          </table>
        </details>
      {:else}
        <p class="empty">{t("The first round has not been paired yet.")}</p>
      {/each}
    {:else if me}
      {const game = $derived(round?.games.find((each) => each.players.includes(me.id)))}
      {const known = $derived(event.me === me.id)}
      <div class="row spread">
        <p>
          <b>{me.name}</b> <span class="muted">{round ? recordOf(event, me.id) : ""}</span>
          {#if me.status !== "active"}<span class="chip warn">{statusName(me.status)}</span>{/if}
        </p>
        {#if !known}<button class="quiet small" onclick={() => follow(null)}>{t("Not you?")}</button>{/if}
      </div>
      {#if event.finished}
        <p class="notice good">
          {t("The event is over. You placed {place} of {count}.", {
            place: event.placings.indexOf(me.id) + 1,
            count: event.players.length,
          })}
        </p>
      {/if}
      {#if pod?.drafting && known}
        <DraftSeat {live} {pod} seat={pod.seats.find((seat) => seat.player === me.id)!} />
      {:else if round && game}
        {#key `${round.number}/${game.players}`}<MyGame {live} {round} {game} {me} />{/key}
      {:else if !round}
        <p class="notice">
          {#if event.building_left !== null}<b role="timer">
              {timeText(live.countdown(event.building_left))}
            </b>
            {t("to build forces")}
          {:else if pod}{t("You are in pod {number}.", { number: event.pods.indexOf(pod) + 1 })}
          {:else}{t("The first round has not been paired yet.")}{/if}
        </p>
      {/if}
      {#if pod?.prize_order.length}<section class="panel"><PrizeDraft {live} {pod} /></section>{/if}
      {#if known}
        {#if !pod?.drafting && (me.force || (!me.locked && !isRoyale(event.settings)))}
          <details class="panel" open={!me.locked}>
            <summary>{t("My force")}</summary><ForceForm {live} player={me} />
          </details>
        {/if}
        <div class="row spread">
          <button class="quiet small" onclick={() => copyLink(playerPath(live.id, live.key))}>
            {t("Copy my own link")}
          </button>
          {#if me.members.length > 1}<button
              class="quiet small"
              onclick={() => live.act({ do: "dispute", player: me.id })}
            >
              {t("Roll off a dispute")}
            </button>{/if}
          {#if me.status === "active" && !event.finished}<button
              class="quiet small danger"
              onclick={() => leave(me.id)}
            >
              {t("Leave the event")}
            </button>{/if}
        </div>
      {/if}
    {:else}
      {#if event.settings.open_entry && !round && !event.pods.length}
        <form class="panel stack" onsubmit={(submitted) => (submitted.preventDefault(), attempt(signUp))}>
          <label class="field">
            <span>{event.settings.team_up ? t("Your names, like Ada & Bo") : t("Your name")}</span>
            <input bind:value={newName} required maxlength="80" />
          </label>
          <button class="primary">{t("Sign up")}</button>
        </form>
      {/if}
      {#if event.players.length}
        <section class="panel stack">
          <h2>{t("Who are you?")}</h2>
          {#if event.players.length > 16}<input
              type="search"
              bind:value={search}
              placeholder={t("Your name")}
              aria-label={t("Find your name")}
            />{/if}
          <div class="grid">
            {#each event.players
              .filter((one) => one.name.toLowerCase().includes(search.trim().toLowerCase()))
              .sort((a, b) => a.name.localeCompare(b.name)) as one (one.id)}
              <button onclick={() => follow(one.id)}>{one.name}</button>
            {/each}
          </div>
        </section>
      {/if}
    {/if}
  </div>
</Frame>

<style>
  .page {
    max-width: 34rem;
    overflow-wrap: anywhere;
  }
  .page.drafting {
    max-width: var(--page-width);
  }
  h1 {
    font-size: 1.75rem;
  }
  .tabs > button {
    flex: 1 0 auto;
    padding: 0 0.5rem;
  }
  .grid {
    --column: 8.5rem;
    gap: 0.5rem;
  }
  details[open] > summary {
    margin-bottom: 0.5rem;
  }
  th {
    width: 3rem;
  }
</style>
