<!-- @component Search as you type, with filters and pages. Each page that uses it gives the results their buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { SvelteMap } from "svelte/reactivity";
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { CardView } from "$lib/views";
  import FilterPanel from "./FilterPanel.svelte";
  import Pager from "./Pager.svelte";
  import UnitTile from "./UnitTile.svelte";
  import { narrowing, pageOf, pageQuery, type Filters } from "./filters";
  import type { Overview, UnitPage, UnitRow } from "./types";

  interface Props {
    filters: Filters;
    /** Conditions that the page adds to the visitor's own. */
    also?: Record<string, string | string[]>;
    limit?: number;
    /** On a wide screen, the filters stand open at the left. */
    sidebar?: boolean;
    onopen?: (card: CardView) => void;
    actions: Snippet<[UnitRow]>;
    children?: Snippet;
  }

  let { filters = $bindable(), also, limit = 24, sidebar, onopen, actions, children }: Props = $props();

  let open = $state(false);
  let top = $state<HTMLElement>();

  const overview = remote<Overview>(() => ["/api/library"]);
  const query = $derived({ ...also, ...pageQuery(filters, limit, ["power"]) });
  const found = remote<UnitPage>(() => ["/api/units", { query: { ...query, unread: "true" } }], 120);
  // New cards take a moment to compile, so the results come first and their status marks follow.
  const marked = remote<UnitPage>(() =>
    found.busy || found.error || found.value?.pending ? null : ["/api/units", { query }],
  );
  const compiled = new SvelteMap<string, CardView>();
  const sorts = $derived({
    "": t("Best match"),
    newest: t("Newest"),
    name: t("Name"),
    points: t("Cheapest"),
    "-points": t("Dearest"),
    speed: t("Speed"),
    attack: t("Attack"),
    defense: t("Defense"),
    damage: t("Damage"),
    range: t("Range"),
  });

  const change = (changes: Filters) => (filters = { ...filters, page: "", ...changes });

  function turn(page: number): void {
    change({ page: String(page) });
    top?.scrollIntoView({ block: "nearest" });
  }

  $effect(() => {
    if (found.value?.pending && !found.busy && !found.error) found.reload();
  });

  $effect(() => {
    for (const { card } of marked.value?.units ?? []) compiled.set(card.id, card);
  });
</script>

<div class={["finder", { sidebar, open }]}>
  <div class="bar" bind:this={top}>
    <input
      type="search"
      aria-label={t("Search the library")}
      placeholder={t("Name, number, keyword or card text")}
      value={filters.q ?? ""}
      oninput={(event) => change({ q: event.currentTarget.value })}
    />
    <button class="toggle" aria-expanded={open} onclick={() => (open = !open)}>
      <Icon name="sliders" />{t("Filters")}
      {#if narrowing(filters)}<span class="chip info">{narrowing(filters)}</span>{/if}
    </button>
  </div>

  <section class="panel stack filters" aria-label={t("Filters")}>
    <FilterPanel {filters} overview={overview.value} onchange={change} />
    <button disabled={!narrowing(filters)} onclick={() => (filters = { q: filters.q ?? "" })}>
      {t("Clear the filters")}
    </button>
  </section>

  <section class="stack results" aria-busy={found.busy || marked.busy}>
    <div class="row spread">
      <h2 class="eyebrow" aria-live="polite">
        {#if found.value}
          {t("Found: {count}", { count: found.value.total })}
          {#if found.value.pending}· {t("still reading the text of {count}", {
              count: found.value.pending,
            })}{/if}
        {:else}{t("Searching…")}{/if}
      </h2>
      {@render children?.()}
      <select
        aria-label={t("Order")}
        value={filters.sort ?? ""}
        onchange={(event) => change({ sort: event.currentTarget.value })}
      >
        {#each Object.entries(sorts) as [id, name] (id)}<option value={id}>{name}</option>{/each}
      </select>
    </div>
    {#if found.error}<p class="notice bad" role="alert">{found.error}</p>{/if}
    {#if overview.value?.units === 0}
      <p class="notice">
        {t("These are the starter characters.")} <a href="/library/import">{t("Import the real figures")}</a>
      </p>
    {/if}
    <ul class="grid plain">
      {#each found.value?.units ?? [] as unit (unit.card.id)}
        <UnitTile unit={{ ...unit, card: compiled.get(unit.card.id) ?? unit.card }} {onopen}>
          {@render actions(unit)}
        </UnitTile>
      {/each}
    </ul>
    {#if found.value?.total === 0 && !found.value.pending}
      <div class="empty">
        <p>{t("Nothing fits. Try fewer words or filters, or add the figure yourself.")}</p>
        <a class="button" href="/library/new">{t("Type in a figure")}</a>
      </div>
    {/if}
    <Pager page={pageOf(filters)} pages={Math.ceil((found.value?.total ?? 0) / limit)} onturn={turn} />
  </section>
</div>

<style>
  .finder {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 1rem;
    align-items: start;
    --column: 17rem;
  }
  .bar {
    display: flex;
    gap: 0.5rem;
    scroll-margin: 1rem;
  }
  .bar input {
    flex: 1;
    min-height: 2.75rem;
    font-size: 1rem;
  }
  .results {
    --gap: 0.6rem;
  }
  .finder:not(.open) .filters {
    display: none;
  }
  @media (min-width: 900px) {
    .sidebar {
      grid-template: auto 1fr / 16.5rem minmax(0, 1fr);
    }
    .finder.sidebar .filters {
      display: flex;
      grid-area: 1 / 1 / 3;
    }
    .sidebar .toggle {
      display: none;
    }
  }
</style>
