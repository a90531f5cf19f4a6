<!-- @component A position to look at, as in a replay. `children` fill the bar. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { GameView, LogLine } from "$lib/views";
  import Board from "./Board.svelte";
  import Layout from "./Layout.svelte";
  import Scoreboard from "./Scoreboard.svelte";
  import type { Cards } from "./cards.svelte";
  import { figureAt, Focus } from "./focus.svelte";

  interface Props {
    view: GameView;
    log: LogLine[];
    cards: Cards;
    names?: string[];
    children?: Snippet;
  }

  let { view: game, log, cards, names = [], children }: Props = $props();

  const focus = new Focus();

  function look(square: string): void {
    const figure = figureAt(game, square);
    if (figure) focus.pin(figure.id);
  }
</script>

<Layout {game} {log} {cards} {focus} near={0} selected={focus.pinned} onpick={({ id }) => focus.pin(id)}>
  {#snippet top()}<Scoreboard {game} {names} />{/snippet}
  {#snippet board()}<Board {game} {log} {focus} seat={null} near={0} onsquare={look} />{/snippet}
  {#snippet bar()}<div>{@render children?.()}</div>{/snippet}
</Layout>

<style>
  div {
    padding: 0.6rem 0.8rem;
  }
</style>
