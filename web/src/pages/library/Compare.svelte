<script lang="ts">
  import Card from "$components/Card.svelte";
  import { slotNames } from "$components/dials";
  import { decimal, t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { navigate, query } from "$lib/router.svelte";
  import type { CardView, ClickView } from "$lib/views";
  import Shelf from "./Shelf.svelte";
  import { comparePath, setCompared } from "./comparing.svelte";
  import { listOf } from "./filters";
  import { unitPath, type UnitPage } from "./types";

  const ids = $derived(listOf(query("units") ?? ""));
  const found = remote<UnitPage>(() =>
    ids.length ? ["/api/units", { query: { id: ids, limit: 200 } }] : null,
  );
  const cards = $derived(
    (found.value?.units ?? []).map(({ card }) => card).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
  );

  /** The clicks from its dearest starting line to the first KO. */
  function life(card: CardView): ClickView[] {
    const start = card.lines[0]?.click ?? 1;
    const from = (card.dials[0]?.clicks ?? []).filter(({ number }) => number >= start);
    return from.filter(({ number }, n) => number === start + n);
  }

  function mean(card: CardView, slot: number): number {
    const values = life(card).map(({ cells }) => cells[slot].value ?? 0);
    return Math.round((10 * values.reduce((sum, value) => sum + value, 0)) / (values.length || 1)) / 10;
  }

  const measures = $derived([
    { name: t("Clicks of life"), values: cards.map((card) => life(card).length), places: 0 },
    { name: t("Range"), values: cards.map((card) => card.range), places: 0 },
    ...slotNames().map((value, slot) => ({
      name: t("{value}, on average", { value }),
      values: cards.map((card) => mean(card, slot)),
      places: 1,
    })),
  ]);

  function remove(id: string): void {
    const left = ids.filter((each) => each !== id);
    setCompared(left);
    navigate(comparePath(left), { replace: true });
  }
</script>

<Shelf />
{#if found.error}<p class="notice bad" role="alert">{found.error}</p>{/if}
{#if cards.length}
  <div class="stack">
    <div class="cards">
      {#each cards as card (card.id)}
        <div class="panel stack">
          <Card {card} />
          <div class="row no-print">
            <a class="button" href={unitPath(card.id)}>{t("Open")}</a>
            <button onclick={() => remove(card.id)}>{t("Remove")}</button>
          </div>
        </div>
      {/each}
    </div>
    <div class="panel scroll-x">
      <table>
        <thead>
          <tr>
            <th>{t("At full points")}</th>
            {#each cards as card (card.id)}<th class="number">
                <a href={unitPath(card.id)}>{card.name}</a>
                {card.points[0]}
              </th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each measures as { name, values, places } (name)}
            <tr>
              <th scope="row">{name}</th>
              {#each values as value, n (n)}
                <td
                  class={["number", { best: value === Math.max(...values) && value > Math.min(...values) }]}
                >
                  {decimal(value, places)}
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </div>
{:else if !found.busy}
  <p class="panel empty">
    {t("Tick “Compare” on two or more search results.")}<a class="button primary" href="/library">
      {t("Find a card")}
    </a>
  </p>
{/if}

<style>
  .cards {
    display: grid;
    grid-auto-columns: minmax(min(21rem, 88%), 1fr);
    grid-auto-flow: column;
    gap: 0.75rem;
    padding-bottom: 0.5rem;
    overflow-x: auto;
    position: relative;
    scroll-snap-type: x proximity;
  }
  .cards > div {
    justify-content: space-between;
    scroll-snap-align: start;
  }
  tbody th {
    font-weight: 500;
  }
  .best {
    color: var(--good);
    font-weight: 800;
  }
</style>
