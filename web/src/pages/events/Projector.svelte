<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import Announcement from "./Announcement.svelte";
  import Bracket from "./Bracket.svelte";
  import ClockFace from "./ClockFace.svelte";
  import Frame from "./Frame.svelte";
  import { playerPath } from "./links";
  import { Live } from "./live.svelte";
  import Qr from "./Qr.svelte";
  import { byTable } from "./seating";
  import Standings from "./Standings.svelte";
  import { isRoyale, roundName, timeText } from "./words";

  const PAGE_MS = 9000;

  let { params }: { params: Params } = $props();

  const live = new Live(
    untrack(() => params.id),
    "room",
  );
  const link = $derived(live.site.link(playerPath(live.id)));

  const call = $derived(live.loaded?.rounds.at(-1)?.clock?.call);

  let board = $state<HTMLElement>();
  let sound = $state.raw<AudioContext>();

  /** A list that is too long for the screen turns its own pages. */
  $effect(() => {
    const timer = setInterval(() => {
      if (!board) return;
      const atEnd = board.scrollTop + board.clientHeight >= board.scrollHeight - 2;
      board.scrollTo({ top: atEnd ? 0 : board.scrollTop + board.clientHeight * 0.85, behavior: "smooth" });
    }, PAGE_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (!sound || !call) return;
    for (let beep = 0; beep < (call === "time" ? 3 : 1); beep++) {
      const tone = new OscillatorNode(sound, { frequency: 660 });
      tone.connect(new GainNode(sound, { gain: 0.3 })).connect(sound.destination);
      tone.start(sound.currentTime + beep * 0.7);
      tone.stop(sound.currentTime + beep * 0.7 + 0.45);
    }
  });
</script>

<Frame {live}>
  {const event = $derived(live.event)}
  {const round = $derived(live.round)}
  <div class="room chrome">
    <div class="side">
      <header>
        <p class="title">{event.settings.name}</p>
        <h1>{event.finished ? t("Final standings") : round ? roundName(round) : t("Welcome")}</h1>
        <p class="muted note">{event.headline}</p>
      </header>
      {#if event.finished && !isRoyale(event.settings)}
        <p class="champion"><Icon name="trophy" size={96} />{live.name(event.placings[0])}</p>
      {:else if round && !round.complete}
        <ClockFace {live} clock={round.clock} />
      {:else if event.building_left !== null}
        <p class="champion">
          <span role="timer">{timeText(live.countdown(event.building_left))}</span><span class="note muted">
            {t("to build forces")}
          </span>
        </p>
      {/if}
      <footer class="row spread">
        {#if live.site.reachable}<div class="row">
            <Qr text={link} />
            <p class="note">{t("Find your table and report your result")}</p>
          </div>{/if}
        <button
          class="quiet small muted"
          aria-pressed={!!sound}
          onclick={() => (sound = sound ? void sound.close() : new AudioContext())}
        >
          {t("Sound the calls")}
        </button>
      </footer>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must take the keyboard) -->
    <section class="board" bind:this={board} tabindex="0" aria-label={t("Pairings and standings")}>
      {#if !round}
        {#each event.pods as pod, index (index)}
          <p class="game">
            <span class="plate">{index + 1}</span>{pod.seats
              .map((seat) => (seat.player ? live.name(seat.player) : t("Computer")))
              .join(" · ")}
          </p>
        {:else}
          <div class="note"><Announcement {event} /></div>
        {/each}
      {:else if round.complete}
        {#if event.seeds.length}<div class="note"><Bracket {live} /></div>{/if}
        <div class="standings"><Standings {live} brief /></div>
      {:else}
        <ol class={["plain games", { many: round.games.length > 9 }]}>
          {#each byTable(round) as game (game.players[0])}
            <li class={["game", { done: game.result }]}>
              <span class="plate">{game.table || t("Bye")}</span>
              <span class="names">
                {#each game.players as player, seat (player)}
                  {#if seat}<span class="versus">{t("vs")}</span>{/if}
                  <span class={{ won: game.table && game.result?.winner === player }}>
                    {live.name(player)}{#if game.table && game.result?.winner === player}&nbsp;✓{/if}
                  </span>
                {/each}
              </span>
              {#if game.extra_minutes && !game.result}
                <span class="extra">
                  {round.clock?.call === "time"
                    ? timeText(
                        live.countdown(round.clock.left!, round.clock.paused) + game.extra_minutes * 60,
                      )
                    : t("+{minutes} min", { minutes: game.extra_minutes })}
                </span>
              {/if}
            </li>
          {/each}
        </ol>
      {/if}
    </section>
  </div>
</Frame>

<style>
  .room {
    --digits: 13.5vw;
    --call: 2.2vw;
    --qr: 10vw;
    display: grid;
    grid-template-columns: 40fr 60fr;
    gap: 3vw;
    height: 100dvh;
    padding: 3vw;
    font-size: 2.3vw;
  }
  .side {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    gap: 1em;
    min-width: 0;
  }
  .title {
    color: var(--gold);
    font: 700 1.1em var(--display);
    letter-spacing: 0.05em;
    text-transform: uppercase;
  }
  h1 {
    font-size: 2.6em;
  }
  .note {
    font-size: 0.62em;
  }
  footer .note {
    max-width: 9em;
  }
  footer {
    align-items: end;
  }
  .champion {
    display: grid;
    justify-items: center;
    color: var(--gold);
    font: 700 3em / 1.1 var(--display);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .champion .note {
    font-size: 0.35em;
  }
  .board {
    display: grid;
    align-content: safe center;
    gap: 0.4em;
    min-width: 0;
    overflow-y: auto;
    scrollbar-width: none;
  }
  .standings {
    font-size: 0.66em;
  }
  .games {
    display: grid;
    gap: 0.35em;
  }
  .many {
    grid-template-columns: 1fr 1fr;
    font-size: 0.6em;
  }
  .game {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.35em 0.6em 0.35em 0.35em;
    border-radius: 0.4em;
    background: var(--surface-2);
    font-weight: 650;
  }
  .plate {
    flex: none;
    min-width: 1.7em;
    border-radius: 0.25em;
    background: var(--gold);
    color: var(--on-gold);
    font: 700 1.1em / 1.45 var(--display);
    text-align: center;
  }
  .names {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5em;
    overflow-wrap: anywhere;
  }
  .versus {
    color: var(--muted);
    font-size: 0.6em;
    font-weight: 400;
  }
  .done {
    background: var(--surface);
    color: var(--muted);
  }
  .done .plate {
    background: var(--line);
    color: var(--text);
  }
  .won {
    color: var(--good);
  }
  .extra {
    color: var(--warn);
    font-size: 0.7em;
  }
  @media (orientation: portrait) {
    .room {
      --digits: 28vw;
      --call: 4.5vw;
      --qr: 20vw;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
      font-size: 4.8vw;
    }
  }
</style>
