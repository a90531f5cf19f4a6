<!--
@component The frame of the play screen: forces on the left, the map with the bar under it, and the card
above the tabs on the right. On a phone the forces and the card become tabs of a sheet.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Icon from "$components/Icon.svelte";
  import { distinctInitials, provideInitials } from "$components/drawing";
  import { t } from "$lib/i18n.svelte";
  import type { FigureView, GameView, LogLine } from "$lib/views";
  import Inspector from "./Inspector.svelte";
  import Log from "./Log.svelte";
  import Roster from "./Roster.svelte";
  import type { Cards } from "./cards.svelte";
  import type { Focus } from "./focus.svelte";

  interface Props {
    game: GameView;
    log: LogLine[];
    cards: Cards;
    focus: Focus;
    near: number;
    selected?: string | null;
    targets?: string[];
    onpick: (figure: FigureView) => void;
    /** Further tabs, by key. `panel` draws the one that is open. */
    tabs?: Record<string, string>;
    top: Snippet;
    board: Snippet;
    bar: Snippet;
    coach?: Snippet;
    panel?: Snippet<[string]>;
  }

  let {
    game,
    log,
    cards,
    focus,
    near,
    selected = null,
    targets = [],
    onpick,
    tabs,
    ...parts
  }: Props = $props();

  const initials = $derived(distinctInitials(game.figures.map(({ name }) => name)));
  provideInitials(() => initials);

  const narrow = new MediaQuery("max-width: 1000px");
  const every = $derived({
    ...(narrow.current && { card: t("Card"), forces: t("Forces") }),
    log: t("Log"),
    ...tabs,
  });
  const tab = $derived(focus.tab in every ? focus.tab : "log");
  const figure = $derived.by(() => {
    if (focus.card && !focus.pointed) return undefined;
    const wanted = focus.pointed ?? focus.pinned;
    return game.figures.find(({ id }) => id === wanted) ?? game.figures.find(({ side }) => side === near);
  });
  const card = $derived(cards[figure?.card ?? focus.card ?? ""]);

  /** In widths, whichever way the map is turned. */
  const length = $derived(Math.max(game.map.height / game.map.width, game.map.width / game.map.height));

  function show(key: string): void {
    if (narrow.current && focus.sheet && key === tab) focus.sheet = false;
    else focus.open(key);
  }

  function showCard(key: string): void {
    focus.card = key;
    if (narrow.current) focus.open("card");
  }
</script>

{#snippet roster()}
  <div class="forces">
    <Roster
      {game}
      {cards}
      first={near}
      {selected}
      {targets}
      {onpick}
      onpoint={(id) => (focus.pointed = id)}
      oncard={showCard}
    />
  </div>
{/snippet}

<div
  class={["screen", { narrow: narrow.current, raised: focus.sheet, coached: game.scenario }]}
  style:--map-length={length}
>
  <div class="top">{@render parts.top()}</div>
  {#if !narrow.current}<aside class="left" aria-label={t("Forces")}>{@render roster()}</aside>{/if}
  <div class="board">{@render parts.board()}</div>
  <div class="bar">
    {#if narrow.current}{@render parts.coach?.()}{/if}
    {@render parts.bar()}
  </div>
  <aside class="right" aria-label={t("Card and log")}>
    {#if !narrow.current}
      {@render parts.coach?.()}
      <div class="card"><Inspector {game} {figure} {card} /></div>
    {/if}
    <div class="tabs small">
      {#each Object.entries(every) as [key, name] (key)}
        <button aria-current={key === tab && (focus.sheet || !narrow.current)} onclick={() => show(key)}>
          {name}
        </button>
      {/each}
      {#if narrow.current && focus.sheet}
        <button aria-label={t("Close")} onclick={() => (focus.sheet = false)}><Icon name="down" /></button>
      {/if}
    </div>
    <div class={["sheet", { tall: tab !== "log" && tab !== "chat" }]}>
      {#if tab === "card"}
        <Inspector {game} {figure} {card} />
      {:else if tab === "forces"}
        {@render roster()}
      {:else if tab === "log"}
        {#key focus.sheet}<Log lines={log} rules={game.rules} onpoint={(line) => (focus.line = line)} />{/key}
      {:else}
        <div class="more">{@render parts.panel?.(tab)}</div>
      {/if}
    </div>
  </aside>
</div>

<style>
  .screen {
    display: grid;
    grid-template:
      "top top top" auto
      "left board right" minmax(0, 1fr)
      "bar bar right" auto
      / clamp(14rem, 18vw, 18rem) minmax(0, 1fr) clamp(19rem, 26vw, 26rem);
    height: 100dvh;
    overflow: hidden;
  }
  .top {
    grid-area: top;
  }
  .board {
    grid-area: board;
    min-height: 0;
    padding: 0.4rem 0.2rem 0.4rem 0.5rem;
    background: radial-gradient(closest-side, light-dark(#fff, #232c4d), transparent 140%);
  }
  .screen .board :global(svg[role="application"]) {
    touch-action: none;
  }
  .bar {
    grid-area: bar;
    min-width: 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  aside,
  .card,
  .sheet {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--surface);
  }
  .left {
    grid-area: left;
    border-right: 1px solid var(--line);
  }
  .right {
    grid-area: right;
    border-left: 1px solid var(--line);
  }
  .card {
    flex: 3 1 0;
    border-bottom: 1px solid var(--line);
  }
  .sheet {
    flex: 2 1 0;
  }
  .sheet.tall {
    flex-grow: 4;
  }
  .tabs {
    flex: none;
    flex-wrap: nowrap;
  }
  .tabs > button {
    flex: auto;
    padding: 0 0.35rem;
  }
  .forces,
  .more {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .more {
    padding: 0.6rem 0.8rem;
  }
  .narrow {
    grid-template: "top" auto "board" minmax(0, 1fr) "bar" auto "right" auto / minmax(0, 1fr);
  }
  .narrow .board {
    padding: 0.25rem 0.15rem 0;
  }
  .narrow .right {
    border-top: 1px solid var(--line);
    border-left: 0;
  }
  .narrow .sheet {
    display: none;
  }
  .raised {
    --bar-height: 9.75rem;
  }
  .narrow.raised .sheet {
    display: flex;
    flex: none;
    height: 38dvh;
  }
  .narrow.raised .board :global(.tools) {
    display: none;
  }
  /* On an upright phone the bar takes the height that the map cannot use. */
  @media (max-width: 600px) and (orientation: portrait) {
    .narrow:not(.raised, .coached) {
      --bar-height: clamp(13.4rem, 100dvh - 9.25rem - 100vw * var(--map-length), 18rem);
    }
  }
  /* A phone on its side: the map beside the bar, which an open sheet replaces. */
  @media (max-height: 500px) and (orientation: landscape) {
    .narrow {
      --bar-height: 100%;
      grid-template: "top top" auto "board bar" minmax(0, 1fr) "board right" auto / minmax(0, 1fr) min(
          24.5rem,
          55%
        );
    }
    .narrow .bar {
      display: flex;
      flex-direction: column;
      overflow-y: auto;
    }
    .narrow.raised .bar {
      display: none;
    }
    .narrow.raised .right {
      grid-row-start: bar;
    }
    .narrow.raised .sheet {
      flex: 1 1 0;
    }
  }
</style>
