<!-- @component Thumbnails of maps, with search and filters. A thumbnail is a link, or with `onpick` a button. -->
<script lang="ts">
  import MapView from "$components/MapView.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { MapData } from "$lib/views";
  import Pager from "../library/Pager.svelte";
  import { listOf, pageOf, pageQuery, type Filters } from "../library/filters";
  import { kindName, roofs } from "./terms";
  import { mapPath, type MapPage, type MapRow } from "./types";

  let { filters = $bindable({}), onpick }: { filters?: Filters; onpick?: (map: MapData) => void } = $props();

  const limit = $derived(onpick ? 12 : 24);
  const found = remote<MapPage>(() => ["/api/maps", { query: pageQuery(filters, limit, ["terrain"]) }], 120);
  const terrain = $derived(listOf(filters.terrain));
  const terrains = $derived({
    elevated: t("Elevated"),
    walls: t("Walls"),
    ...Object.fromEntries(["water", "hindering", "blocking", "special"].map((id) => [id, kindName(id)])),
  });
  const switches = $derived([
    ["special_rules", "false", t("No special rules")],
    ["four_players", "1", t("Four players")],
    ["mine", "1", t("My maps")],
  ]);

  let top = $state<HTMLElement>();

  const change = (changes: Filters) => (filters = { ...filters, page: "", ...changes });
  const toggled = (id: string) =>
    terrain.includes(id) ? terrain.filter((each) => each !== id) : [...terrain, id];
</script>

{#snippet tile({ map, kind, is_own }: MapRow)}
  <span class="picture" aria-hidden="true"><MapView {map} thumbnail /></span>
  <b>{map.name}</b>
  <span class="muted small">{map.width}×{map.height} · {roofs()[kind]}</span>
  <span class="muted small">{is_own ? t("Drawn here") : map.set_name}</span>
{/snippet}

<div class="stack" bind:this={top}>
  <div class="row">
    <input
      type="search"
      aria-label={t("Search the maps")}
      placeholder={t("Name, set or year")}
      value={filters.q ?? ""}
      oninput={(event) => change({ q: event.currentTarget.value })}
    />
    <select
      aria-label={t("Size")}
      value={filters.size ?? ""}
      onchange={(event) => change({ size: event.currentTarget.value })}
    >
      <option value="">{t("Any size")}</option>
      {#each found.value?.sizes ?? [] as size (size)}<option>{size}</option>{/each}
    </select>
    <select
      aria-label={t("Indoor or outdoor")}
      value={filters.kind ?? ""}
      onchange={(event) => change({ kind: event.currentTarget.value })}
    >
      <option value="">{t("Indoor or outdoor")}</option>
      {#each Object.entries(roofs()) as [id, name] (id)}<option value={id}>{name}</option>{/each}
    </select>
  </div>
  <div class="switches scroll-x small">
    {#each Object.entries(terrains) as [id, name] (id)}
      <button aria-pressed={terrain.includes(id)} onclick={() => change({ terrain: toggled(id).join() })}>
        {name}
      </button>
    {/each}
    {#each switches as [key, on, name] (key)}
      <button aria-pressed={!!filters[key]} onclick={() => change({ [key]: filters[key] ? "" : on })}>
        {name}
      </button>
    {/each}
  </div>
  {#if found.error}<p class="notice bad" role="alert">{found.error}</p>{/if}
  <p class="eyebrow" aria-live="polite">
    {found.value ? t("Found: {count}", { count: found.value.total }) : t("Searching…")}
  </p>
  <ul class="grid plain" aria-busy={found.busy}>
    {#each found.value?.maps ?? [] as row (row.map.id)}
      <li>
        {#if onpick}
          <button class="tile" onclick={() => onpick(row.map)}>{@render tile(row)}</button>
        {:else}
          <a class="tile" href={mapPath(row.map.id)}>{@render tile(row)}</a>
        {/if}
      </li>
    {/each}
  </ul>
  <Pager
    page={pageOf(filters)}
    pages={Math.ceil((found.value?.total ?? 0) / limit)}
    onturn={(page) => (change({ page: String(page) }), top?.scrollIntoView())}
  />
</div>

<style>
  .stack {
    --gap: 0.6rem;
    --column: 9.5rem;
    --map-height: 12rem;
  }
  input {
    flex: 1 1 20rem;
  }
  .switches {
    display: flex;
    gap: 0.3rem;
  }
  .switches button {
    flex: none;
    border-radius: 2rem;
  }
  .tile {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 0;
    width: 100%;
    height: 100%;
    padding: 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    color: inherit;
    font-weight: 400;
    line-height: 1.3;
    text-align: left;
    text-decoration: none;
  }
  .tile:hover {
    border-color: var(--accent);
  }
  .picture {
    height: var(--map-height);
    margin-bottom: 0.5rem;
  }
  @media (min-width: 601px) {
    .switches {
      flex-wrap: wrap;
    }
  }
</style>
