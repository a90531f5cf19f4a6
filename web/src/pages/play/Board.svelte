<!-- @component The map with all that stands on it. `under` and `over` are drawn around the figures. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import FigureDisc from "$components/FigureDisc.svelte";
  import Icon from "$components/Icon.svelte";
  import MapView from "$components/MapView.svelte";
  import Squares from "$components/Squares.svelte";
  import { sideColour } from "$components/drawing";
  import { t } from "$lib/i18n.svelte";
  import { prefer, preferences } from "$lib/preferences.svelte";
  import { centre } from "$lib/squares";
  import type { FigureView, GameView, LogLine, MapData } from "$lib/views";
  import Arrow from "./Arrow.svelte";
  import Flashes from "./Flashes.svelte";
  import PieceMark from "./PieceMark.svelte";
  import { figureAt, lastTurn, turnFor, type Focus } from "./focus.svelte";

  interface Props {
    game: GameView;
    log: LogLine[];
    focus: Focus;
    seat: number | null;
    /** The side that sits nearest. */
    near: number;
    ring?: (figure: FigureView) => "selected" | "target" | "chosen" | undefined;
    onsquare: (square: string, event: PointerEvent | KeyboardEvent) => void;
    under?: Snippet;
    over?: Snippet;
    controls?: Snippet;
  }

  let { game, log, focus, seat, near, ring, onsquare, under, over, controls }: Props = $props();

  /** Each view brings the map anew; its terrain is drawn again only if it differs. */
  const stored = $derived(JSON.stringify([game.map, game.destroyed]));
  const [map, destroyed] = $derived<[MapData, string[]]>(JSON.parse(stored));
  const home = $derived(game.sides[near]?.area ?? []);
  const middle = $derived(
    [0, 1].map((axis) => home.reduce((sum, at) => sum + centre(at)[axis], 0) / home.length),
  );
  const turn = $derived(
    ((home.length ? turnFor(middle, map.width, map.height) : 0) + preferences.turned) % 4,
  );

  function hover(square: string | null): void {
    focus.square = square;
    focus.pointed = figureAt(game, square)?.id ?? null;
  }

  function inspect(square: string): void {
    const [figure, piece] = [
      figureAt(game, square),
      game.pieces.find(({ at, card }) => at === square && card),
    ];
    if (figure) focus.pin(figure.id);
    else if (piece) focus.card = piece.card;
    if (figure || piece) focus.open("card");
  }
</script>

<MapView
  {map}
  {destroyed}
  {turn}
  {onsquare}
  onhover={hover}
  oninspect={inspect}
  bind:cursor={focus.cursor}
  label={t("The map")}
>
  {@render under?.()}
  {#each game.pieces as { id, kind, at } (id)}
    {#if at}<PieceMark {kind} {at} />{/if}
  {/each}
  {#if focus.trail}
    {#each lastTurn(log, seat) as { path, side, kind }, n (n)}
      <Arrow {path} colour={sideColour(side ?? 0)} dashed={kind === "attack"} faint />
    {/each}
  {/if}
  {#if focus.line}<Squares squares={focus.line.path.slice(-1)} tone="chosen" />{/if}
  {#each game.figures as figure (figure.id)}
    {#if figure.at}
      <FigureDisc
        name={figure.name}
        side={figure.side}
        at={figure.at}
        base={figure.base}
        tokens={figure.tokens}
        twin={figure.twin}
        health={figure.health ?? undefined}
        holding={figure.holding}
        soaring={figure.soaring}
        affected={figure.affected}
        dim={figure.spent}
        ring={ring?.(figure)}
      />
    {/if}
  {/each}
  {#if focus.line}
    <Arrow
      path={focus.line.path}
      colour={sideColour(focus.line.side ?? 0)}
      dashed={focus.line.kind !== "move"}
    />
  {/if}
  {@render over?.()}
  <Flashes lines={log} />
  {#snippet tools()}
    <button
      class="quiet icon"
      aria-label={t("Turn the map")}
      title={t("Turn the map")}
      onclick={() => prefer({ turned: (preferences.turned + 1) % 4 })}
    >
      <Icon name="rotate" />
    </button>
    <button
      class="quiet icon"
      aria-label={t("Last turn")}
      title={t("Last turn")}
      aria-pressed={focus.trail}
      onclick={() => (focus.trail = !focus.trail)}
    >
      <Icon name="trail" />
    </button>
    {@render controls?.()}
  {/snippet}
</MapView>
