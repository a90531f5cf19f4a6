<!-- @component The map editor's tools and drawing surface. Each stroke is one step of the history. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "$components/Icon.svelte";
  import MapView from "$components/MapView.svelte";
  import Squares from "$components/Squares.svelte";
  import type { History } from "$lib/history.svelte";
  import { t } from "$lib/i18n.svelte";
  import Swatch from "./Swatch.svelte";
  import { block, border, nameOf, opposite, oppositeEdge, pointOf, setLabel } from "./edits";
  import type { Drawing, Point, Side } from "./edits";
  import { toolGroups } from "./tools";

  let { history, children }: { history: History<Drawing>; children: Snippet } = $props();

  const groups = $derived(toolGroups());
  let group = $state(0);
  let toolId = $state("rowsh");
  let shape = $state<"brush" | "block">("brush");
  let side = $state<Side | "tap">("tap");
  let symmetric = $state(false);
  let panning = $state(false);
  let labelText = $state("");
  let stroke = $state.raw<Point[]>([]);
  let hovered = $state<string | null>(null);

  const tool = $derived(groups.flatMap(({ tools }) => tools).find(({ id }) => id === toolId)!);
  const tapsEdges = $derived(tool.onEdges && side === "tap");
  const isLabel = $derived(toolId === "label");
  const points = $derived(
    stroke.length && (shape === "block" || tool.onEdges) ? block(stroke[0], stroke.at(-1)!) : stroke,
  );
  const shown = $derived(points.length ? drawn(history.now) : history.now);

  function withEdges(map: Drawing, edges: string[]): Drawing {
    return tool.onEdges!(map, symmetric ? edges.flatMap((edge) => [edge, oppositeEdge(map, edge)]) : edges);
  }

  function drawn(map: Drawing): Drawing {
    if (tool.onEdges) return side === "tap" ? map : withEdges(map, border(map, points, side));
    return tool.onSquares?.(map, symmetric ? points.flatMap((at) => [at, opposite(map, at)]) : points) ?? map;
  }

  function endStroke(): void {
    if (!stroke.length) return;
    history.change(shown);
    stroke = [];
  }

  function pickGroup(index: number): void {
    group = index;
    toolId = groups[index].tools[index < 2 ? 1 : 0].id;
  }

  function shortcut(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || (event.target as Element).matches("input, textarea")) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) history.redo();
    else history.undo();
  }
</script>

<svelte:window
  onpointerup={endStroke}
  onpointercancel={() => (stroke = [])}
  onkeyup={endStroke}
  onkeydown={shortcut}
/>

<div class="easel">
  <section class="panel stack tools" aria-label={t("Tools")}>
    <div class="tabs">
      {#each groups as { name }, n (n)}
        <button aria-current={group === n} onclick={() => pickGroup(n)}>{name}</button>
      {/each}
    </div>
    <div class="palette">
      {#each groups[group].tools as { id, name, sample } (id)}
        <button aria-pressed={id === toolId} onclick={() => ((toolId = id), (panning = false))}>
          <Swatch {sample} />{name}
        </button>
      {/each}
    </div>
    <div class="row spread">
      {#if isLabel}
        <input
          aria-label={t("Label; empty to remove one")}
          placeholder={t("Label; empty to remove one")}
          maxlength="30"
          bind:value={labelText}
        />
      {:else if tool.onEdges}
        <select aria-label={t("Where it goes")} bind:value={side}>
          <option value="tap">{t("On the edge that I tap")}</option>
          <option value="around">{t("Around the block that I drag")}</option>
          <option value="north">{t("Along its top")}</option>
          <option value="south">{t("Along its bottom")}</option>
          <option value="west">{t("Along its left")}</option>
          <option value="east">{t("Along its right")}</option>
        </select>
      {:else}
        <select aria-label={t("Shape")} bind:value={shape}>
          <option value="brush">{t("Paint freehand")}</option>
          <option value="block">{t("Drag a block")}</option>
        </select>
      {/if}
      <label class="check"><input type="checkbox" bind:checked={symmetric} />{t("Draw both halves")}</label>
    </div>
  </section>

  <div class="surface">
    <MapView
      map={shown}
      label={t("The map being drawn")}
      onhover={(square) => (hovered = square)}
      onpaint={panning || tapsEdges || isLabel
        ? undefined
        : (square) => (stroke = [...stroke, pointOf(square)])}
      onedge={tapsEdges && !panning ? (edge) => history.change(withEdges(history.now, [edge])) : undefined}
      onsquare={isLabel
        ? (at) => history.change(setLabel(history.now, pointOf(at), labelText.trim()))
        : undefined}
    >
      <Squares
        squares={points.length ? points.map(nameOf) : hovered && !tapsEdges ? [hovered] : []}
        tone="range"
      />
      {#snippet tools()}
        <button
          class="quiet icon"
          aria-label={t("Drag to pan")}
          title={t("Drag to pan")}
          aria-pressed={panning}
          onclick={() => (panning = !panning)}
        >
          <Icon name="hand" />
        </button>
        <button
          class="quiet icon"
          aria-label={t("Undo")}
          title={t("Undo")}
          disabled={!history.canUndo}
          onclick={() => history.undo()}
        >
          <Icon name="undo" />
        </button>
        <button
          class="quiet icon redo"
          aria-label={t("Redo")}
          title={t("Redo")}
          disabled={!history.canRedo}
          onclick={() => history.redo()}
        >
          <Icon name="undo" />
        </button>
      {/snippet}
    </MapView>
  </div>

  <div class="details stack">{@render children()}</div>
</div>

<style>
  .easel {
    display: grid;
    grid-template: "tools surface" auto "details surface" 1fr / 24rem minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
    --map-height: calc(100dvh - 9.5rem);
  }
  .tools {
    grid-area: tools;
    --gap: 0.6rem;
  }
  .details {
    grid-area: details;
  }
  .surface {
    position: sticky;
    top: 1rem;
    grid-area: surface;
  }
  .palette {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }
  .palette button {
    justify-content: start;
    padding: 0.2rem 0.4rem;
    font-size: 0.85rem;
    text-align: left;
  }
  .redo {
    transform: scaleX(-1);
  }
  @media (max-width: 850px) {
    .easel {
      grid-template: "tools" "surface" "details" / minmax(0, 1fr);
    }
    .surface {
      position: static;
    }
    .tabs button {
      padding: 0 0.65rem;
    }
    .palette {
      display: flex;
      overflow-x: auto;
    }
    .palette button {
      flex: none;
    }
  }
</style>
