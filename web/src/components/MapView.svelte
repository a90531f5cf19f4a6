<!--
@component A map with zoom and pan. Children are SVG drawn over it, one unit to a square.
It takes the width that it is given, and the height too if its parent sets one.
-->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "$lib/i18n.svelte";
  import { columnName, squareName, xy, type Point } from "$lib/squares";
  import Icon from "./Icon.svelte";
  import Terrain from "./Terrain.svelte";
  import { provideTurn, type DrawnMap } from "./drawing";
  import { Viewport, within } from "./viewport.svelte";

  interface Props {
    map: DrawnMap;
    label?: string;
    thumbnail?: boolean;
    /** Quarter turns clockwise. */
    turn?: number;
    destroyed?: string[];
    /** The keyboard's square. Arrows move it, and Enter or Space picks it. */
    cursor?: string | null;
    onsquare?: (square: string, event: PointerEvent | KeyboardEvent) => void;
    /** Takes the taps near a grid line; with no `onsquare`, every tap goes to the nearest. */
    onedge?: (edge: string) => void;
    onhover?: (square: string | null) => void;
    /** A long press. */
    oninspect?: (square: string) => void;
    /** Each square that a drag enters. Dragging then paints instead of panning. */
    onpaint?: (square: string) => void;
    children?: Snippet;
    tools?: Snippet;
  }

  let {
    map,
    label,
    thumbnail,
    turn = 0,
    destroyed,
    cursor = $bindable(null),
    children,
    tools,
    ...on
  }: Props = $props();

  const NEAR_EDGE = 0.22;
  const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
  const STEPS = [[0, -1], [1, 0], [0, 1], [-1, 0]]; // prettier-ignore

  const width = $derived(map.rows[0].length);
  const height = $derived(map.rows.length);
  const margin = $derived(thumbnail ? 0 : 0.65);
  const size = $derived(
    (turn % 2 ? [height, width] : [width, height]).map((side) => side + 2 * margin) as Point,
  );
  const viewport = new Viewport(() => size);
  const rulers = $derived([
    ...Array.from({ length: width }, (_, x) =>
      [-0.35, height + 0.35].map((y) => [columnName(x), x + 0.5, y]),
    ).flat(),
    ...Array.from({ length: height }, (_, y) => [-0.35, width + 0.35].map((x) => [y + 1, x, y + 0.5])).flat(),
  ]);
  provideTurn(() => turn * 90);

  let svg = $state<SVGSVGElement>()!;
  let board = $state<SVGGElement>()!;
  let hovered: string | null = null;

  const pointOf = (event: MouseEvent): Point => within(board, [event.clientX, event.clientY]);

  function squareAt([x, y]: Point): string | null {
    return x >= 0 && y >= 0 && x < width && y < height ? squareName(Math.floor(x), Math.floor(y)) : null;
  }

  function edgeAt([x, y]: Point): string | null {
    const [dx, dy] = [x, y].map((at) => Math.abs(at - Math.round(at)));
    if (on.onsquare && Math.min(dx, dy) > NEAR_EDGE) return null;
    const ends = [-0.5, 0.5].map((step) =>
      squareAt(dx < dy ? [Math.round(x) + step, y] : [x, Math.round(y) + step]),
    );
    return ends.includes(null) ? null : ends.join("-");
  }

  function press(event: PointerEvent): void {
    if (event.button) return;
    const square = (hovered = squareAt(pointOf(event)));
    viewport.press(event, on.oninspect && square ? () => on.oninspect?.(square) : undefined);
    if (square && event.isPrimary) on.onpaint?.(square);
  }

  function move(event: PointerEvent): void {
    if (!on.onpaint || !event.isPrimary) viewport.drag(event, svg);
    const square = squareAt(pointOf(event));
    if (square === hovered) return;
    hovered = square;
    if (event.pointerType === "mouse") on.onhover?.(square);
    if (square && event.buttons === 1 && event.isPrimary) on.onpaint?.(square);
  }

  function release(event: PointerEvent): void {
    if (!viewport.release(event)) return;
    const [square, edge] = [squareAt(pointOf(event)), on.onedge && edgeAt(pointOf(event))];
    cursor = null;
    if (edge) on.onedge?.(edge);
    else if (square) on.onsquare?.(square, event);
  }

  function leave(event: PointerEvent): void {
    viewport.release(event);
    hovered = null;
    if (event.pointerType === "mouse") on.onhover?.(null);
  }

  /** The wheel scrolls a page that can scroll, unless Control is held or the map is already zoomed. */
  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey && viewport.zoom === 1 && document.documentElement.scrollHeight > innerHeight) return;
    event.preventDefault();
    viewport.zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15, within(svg, [event.clientX, event.clientY]));
  }

  function key(event: KeyboardEvent): void {
    const arrow = ARROWS.indexOf(event.key);
    if (arrow >= 0) {
      const [[x, y], [dx, dy]] = [
        cursor ? xy(cursor) : [width >> 1, height >> 1],
        STEPS[(arrow + 4 - (turn % 4)) % 4],
      ];
      cursor = squareAt([x + dx, y + dy]) ?? cursor;
      on.onhover?.(cursor);
    } else if (cursor && (event.key === "Enter" || event.key === " ")) {
      on.onpaint?.(cursor);
      on.onsquare?.(cursor, event);
    } else return;
    event.preventDefault();
  }
</script>

{#snippet drawing()}
  <g bind:this={board} class="board" transform="rotate({turn * 90}) translate({-width / 2} {-height / 2})">
    {#if !thumbnail}
      <rect
        class="frame"
        x={-margin}
        y={-margin}
        width={width + 2 * margin}
        height={height + 2 * margin}
        rx="0.3"
      />
    {/if}
    <Terrain {map} {destroyed} plain={thumbnail} />
    {#if !thumbnail}
      {#each rulers as [text, x, y], n (n)}
        <text y="4.2" transform="translate({x} {y}) rotate({-turn * 90}) scale(0.034)">{text}</text>
      {/each}
    {/if}
    {@render children?.()}
    {#if cursor}<rect
        class="cursor"
        x={xy(cursor)[0]}
        y={xy(cursor)[1]}
        width="1"
        height="1"
        rx="0.12"
      />{/if}
  </g>
{/snippet}

{#if thumbnail}
  <svg viewBox={viewport.box} role="img" aria-label={label ?? map.name ?? t("Map")}>{@render drawing()}</svg>
{:else}
  <div class="map">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <svg
      bind:this={svg}
      class={{ held: viewport.zoom > 1 || on.onpaint }}
      viewBox={viewport.box}
      role="application"
      tabindex="0"
      aria-label={label ?? map.name ?? t("Map")}
      onpointerdown={press}
      onpointermove={move}
      onpointerup={release}
      onpointerleave={leave}
      onwheel={wheel}
      onkeydown={key}
      oncontextmenu={(event) => on.oninspect && event.preventDefault()}
    >
      {@render drawing()}
    </svg>
    <span class="sr-only" aria-live="polite">{cursor}</span>
    <div class="tools no-print">
      <button
        type="button"
        class="quiet icon"
        aria-label={t("Zoom in")}
        title={t("Zoom in")}
        onclick={() => viewport.zoomBy(1.5)}
      >
        <Icon name="plus" />
      </button>
      <button
        type="button"
        class="quiet icon"
        aria-label={t("Zoom out")}
        title={t("Zoom out")}
        disabled={viewport.zoom === 1}
        onclick={() => viewport.zoomBy(1 / 1.5)}
      >
        <Icon name="minus" />
      </button>
      {@render tools?.()}
    </div>
  </div>
{/if}

<style>
  .map {
    display: flex;
    height: 100%;
    min-height: 0;
  }
  svg {
    display: block;
    width: 100%;
    min-width: 0;
    height: 100%;
    min-height: 0;
    max-height: var(--map-height, none);
    user-select: none;
    outline-offset: -2px;
  }
  svg:not(:focus-visible) {
    outline: none;
  }
  .map svg {
    flex: 1;
    height: auto;
    touch-action: pan-y;
  }
  .map svg.held {
    touch-action: none;
  }
  .board {
    pointer-events: none;
  }
  .frame {
    fill: light-dark(#232a42, #1c2339);
  }
  text {
    fill: #c5cce3;
    font: 600 12px var(--display);
    text-anchor: middle;
  }
  .cursor {
    fill: none;
    stroke: var(--text);
    stroke-width: 0.1;
  }
  .tools {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: 2px;
  }
  @media (max-width: 600px) {
    .map {
      flex-direction: column;
    }
    .tools {
      flex-direction: row;
    }
  }
</style>
