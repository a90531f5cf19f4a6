<!-- @component A running or finished game, for a player or a spectator. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "$components/Icon.svelte";
  import SightLine from "$components/SightLine.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote, type Question } from "$lib/remote.svelte";
  import type { FigureView, GameView, SightView } from "$lib/views";
  import Chat from "../../table/Chat.svelte";
  import Clocks from "../../table/Clocks.svelte";
  import Orders from "../../table/Orders.svelte";
  import TableMenu from "../../table/TableMenu.svelte";
  import TableNotice from "../../table/TableNotice.svelte";
  import Coach from "../learn/Coach.svelte";
  import Bar from "./Bar.svelte";
  import Board from "./Board.svelte";
  import ByHand from "./ByHand.svelte";
  import Ghosts from "./Ghosts.svelte";
  import Ground from "./Ground.svelte";
  import Help from "./Help.svelte";
  import Keys from "./Keys.svelte";
  import Layout from "./Layout.svelte";
  import Result from "./Result.svelte";
  import Review from "./Review.svelte";
  import Scoreboard from "./Scoreboard.svelte";
  import { cardsOf, type Cards } from "./cards.svelte";
  import { Draft, type Table } from "./draft.svelte";
  import { figureAt, Focus } from "./focus.svelte";

  let { table, game }: { table: Table; game: GameView } = $props();

  const draft = new Draft(untrack(() => table));
  const focus = new Focus();
  const cards = cardsOf(
    () => game,
    () => table.get<Cards>("cards"),
  );
  let theBar = $state<Bar>();

  const now = $derived(table.now!);
  const { seq, seat, finished } = $derived(now);
  const near = $derived(table.mySeats[0] ?? 0);
  const isOthersTurn = $derived(game.active !== seat);
  const isLesson = $derived(game.scenario.startsWith("lesson-"));
  let chatRead = $state(0);
  const unread = $derived(table.chat.length - chatRead);
  const tabs = $derived({
    ...(finished && !isLesson && { review: t("Review") }),
    ...(now.table.policy !== "practice" && { chat: unread ? `${t("Chat")} (${unread})` : t("Chat") }),
    ...((seat !== null || now.table.is_judge) && !finished && { hand: t("By hand") }),
    table: t("Table"),
    help: t("Help"),
  });

  const ask = (path: string, query: Record<string, string | number | null | undefined>): Question => [
    `/api/games/${table.id}/${path}`,
    { query: { ...query, seq }, token: table.token },
  ];
  const viewer = $derived(game.figures.find(({ id, at }) => at && id === (draft.selected ?? focus.pinned)));
  const threat = remote<string[]>(() => (focus.threat ? ask("threat", { side: seat ?? game.active }) : null));
  const sight = remote<SightView>(
    () =>
      focus.sight && viewer && focus.square
        ? ask("sight", { figure: viewer.id, start: draft.route?.to, end: focus.square })
        : null,
    30,
  );
  const sightText = $derived(
    focus.sight ? (sight.value?.text ?? t("Pick a figure, then point at a square.")) : "",
  );

  $effect.pre(() => {
    void [seq, seat];
    untrack(() => {
      draft.moveOn();
      focus.isStudying = false;
      if (game.prompt?.figure) focus.pin(game.prompt.figure);
    });
  });
  $effect(() => {
    if (focus.tab === "chat") chatRead = table.chat.length;
  });
  $effect(() => {
    if (finished && !isLesson) focus.tab = "review";
  });
  $effect(() => {
    if (draft.selected) focus.pin(draft.selected);
  });
  $effect(() => {
    if (isOthersTurn) focus.trail = true;
    else if (draft.selected) focus.trail = false;
  });

  function pick(figure: FigureView): void {
    focus.pin(figure.id);
    focus.isStudying = true;
    if (draft.prompt) void draft.pickFigure(figure);
  }

  function pickSquare(square: string, event: PointerEvent | KeyboardEvent): void {
    const figure = figureAt(game, square);
    if (focus.onsquare) return focus.onsquare(square);
    const byTouch = event instanceof PointerEvent && event.pointerType !== "mouse";
    const isProbing = focus.sight && byTouch && viewer && focus.square !== square;
    focus.square = square;
    if (isProbing) return;
    const choosable =
      draft.marking ||
      draft.stage("squares")?.stage.squares.includes(square) ||
      draft.next?.options.some(({ squares }) => squares.includes(square));
    const isOwnBase =
      figure?.id === (draft.stage("route")?.stage.subject ?? draft.selected) && figure?.at !== square;
    if (figure && !choosable && !isOwnBase) return pick(figure);
    focus.card = game.pieces.find(({ at, card }) => at === square && card)?.card ?? focus.card;
    if (draft.prompt) void draft.pickSquare(square, event.shiftKey, game.phase === "setup" && !byTouch);
  }

  function ring({ id }: FigureView): "selected" | "target" | "chosen" | undefined {
    if (id === draft.aim || draft.preview?.targets.includes(id)) return "chosen";
    if (draft.targets.includes(id)) return "target";
    return id === (draft.selected ?? draft.prompt?.figure) || id === focus.pointed ? "selected" : undefined;
  }
</script>

<Keys {draft} {game} {focus} onend={() => theBar?.endTurn()} />
<Layout
  {game}
  log={table.log}
  cards={cards.all}
  {focus}
  {near}
  {tabs}
  selected={draft.selected}
  targets={draft.targets}
  onpick={pick}
>
  {#snippet top()}
    <Scoreboard {game} names={now.table.seats.map(({ name }) => name)}><Clocks {table} /></Scoreboard>
  {/snippet}
  {#snippet board()}
    <Board {game} log={table.log} {focus} {seat} {near} {ring} onsquare={pickSquare}>
      {#snippet under()}<Ground
          {draft}
          map={game.map}
          threat={threat.value ?? []}
          marks={focus.marks}
        />{/snippet}
      {#snippet over()}
        {#if draft.preview}
          {const turning = $derived(draft.route?.turn ? draft.stage("route")?.stage.subject : null)}
          <Ghosts {game} preview={draft.preview} {turning} />
        {/if}
        {#if sight.value}
          <SightLine
            from={sight.value.start}
            to={sight.value.end}
            sight={sight.value.sight}
            blocker={sight.value.blocker}
          />
        {/if}
      {/snippet}
      {#snippet controls()}
        <button
          class="quiet icon"
          aria-label={t("Line of fire")}
          title={t("Line of fire")}
          aria-pressed={focus.sight}
          onclick={() => (focus.sight = !focus.sight)}
        >
          <Icon name="eye" />
        </button>
        <button
          class="quiet icon"
          aria-label={t("Enemy threat")}
          title={t("Enemy threat")}
          aria-pressed={focus.threat}
          onclick={() => (focus.threat = !focus.threat)}
        >
          <Icon name="target" />
        </button>
      {/snippet}
    </Board>
  {/snippet}
  {#snippet coach()}
    {#if game.scenario}<Coach game={table.id} {seq} {finished} />{/if}
  {/snippet}
  {#snippet bar()}
    <TableNotice {table} />
    {#if !finished}
      <Bar bind:this={theBar} {draft} {game} {focus} sight={sightText} />
    {:else if !isLesson}
      <Result {table} {game} />
    {/if}
  {/snippet}
  {#snippet panel(tab)}
    {#if tab === "chat"}
      <Chat {table} />
    {:else if tab === "hand"}
      <ByHand {table} {game} {focus} cards={cards.all} />
    {:else if tab === "review"}
      <Review {table} />
    {:else if tab === "help"}
      <Help />
    {:else}
      <div class="stack">
        {#if seat !== null && !finished}<Orders {table} />{/if}
        <TableMenu {table} />
      </div>
    {/if}
  {/snippet}
</Layout>
