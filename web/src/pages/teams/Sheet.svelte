<!-- @component A team's one-page build sheet and, on the pages after it, its cards. -->
<script lang="ts">
  import Card from "$components/Card.svelte";
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { listOfAddress } from "./address.svelte";
  import { editions, objectName } from "./names";
  import type { FormatRow, Pick, ReadList } from "./types";

  const text = listOfAddress();
  const reading = remote<ReadList>(() => (text ? ["/api/teams/read", { body: { text } }] : null));
  const draft = $derived(reading.value?.draft);
  const check = $derived(reading.value?.check);
  const format = remote<FormatRow>(() =>
    draft?.format ? [`/api/formats/${encodeURIComponent(draft.format)}`] : null,
  );

  let withCards = $state(false);

  /** Copies that are alike share a row, so that a horde fits on the page. */
  function rows(picks: Pick[], prices: number[] = []): { pick: Pick; count: number; points: number }[] {
    const keys = picks.map((pick) => JSON.stringify(pick));
    return picks
      .map((pick, n) => ({ pick, count: keys.filter((key) => key === keys[n]).length, points: prices[n] }))
      .filter((_, n) => keys.indexOf(keys[n]) === n);
  }

  function details({ unit, line, paid_texts, assigned, note }: Pick): string {
    const card = check!.cards[unit]!;
    return [
      card.lines[line]?.click > 1 && t("from click {click}", { click: card.lines[line].click }),
      ...card.properties.map(({ name }) => name),
      ...paid_texts.map((index) => `+ ${card.texts[index].name} (${card.texts[index].points})`),
      ...assigned.map(
        (id) => `+ ${check!.cards[id]?.name} ${id.toUpperCase()} (${check!.cards[id]?.points[0] ?? 0})`,
      ),
      note,
    ]
      .filter(Boolean)
      .join(" · ");
  }
</script>

{#snippet table(title: string, picks: Pick[], prices?: number[])}
  <table>
    <thead>
      <tr>
        <th class="id">{t("Set and number")}</th><th>{title}</th>{#if prices}<th class="number">
            {t("Points")}
          </th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each rows(picks, prices) as { pick, count, points }, n (n)}
        <tr>
          <td>{pick.unit.toUpperCase()}</td>
          <td>
            <b>{count > 1 ? `${count} × ` : ""}{check!.cards[pick.unit]?.name}</b>
            <span class="muted small">{details(pick)}</span>
          </td>
          {#if prices}<td class="number">{count * points}</td>{/if}
        </tr>
      {/each}
    </tbody>
    {#if prices}
      <tfoot>
        <tr>
          <th colspan="2" scope="row">{t("Total")}</th><th class="number">
            {check!.points} / {draft!.points}
          </th>
        </tr>
      </tfoot>
    {/if}
  </table>
{/snippet}

<div class="row spread no-print bar">
  <button onclick={() => history.back()}><Icon name="left" />{t("Back")}</button>
  <label class="check"><input type="checkbox" bind:checked={withCards} />{t("With the cards")}</label>
  <button class="primary" disabled={!check} onclick={() => print()}><Icon name="print" />{t("Print")}</button>
</div>
{#if reading.error}<p class="notice bad" role="alert">{reading.error}</p>{/if}
{#if draft && check}
  <article class={["panel stack sheet", { long: rows([...draft.entries, ...draft.sideline]).length > 14 }]}>
    <div>
      <p class="eyebrow">{t("Build sheet")}</p>
      <h1>{draft.name || t("My team")}</h1>
      <p>
        {[
          t("{points} points", { points: draft.points }),
          editions()[draft.rules],
          format.value?.format.name,
          format.value?.format.dated,
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </div>
    <div class="blanks muted small">
      <span>{t("Player")}</span><span>{t("Event")}</span><span>{t("Date")}</span>
    </div>
    {@render table(
      t("Main force"),
      draft.entries,
      check.units.map(({ points }) => points),
    )}
    {#if draft.sideline.length}{@render table(t("Sideline"), draft.sideline)}{/if}
    <dl>
      <dt>{t("Theme")}</dt>
      <dd>{draft.theme || check.themes.join(", ") || "–"}</dd>
      <dt>{t("Objects")}</dt>
      <dd>{draft.objects.map(objectName).join(", ") || "–"}</dd>
      <dt>{t("Maps")}</dt>
      <dd>{check.maps.map(({ name }) => name).join(", ") || "–"}</dd>
      {#if draft.note}<dt>{t("Notes")}</dt>
        <dd>{draft.note}</dd>{/if}
      <dt>{t("Check")}</dt>
      <dd>{check.legal ? t("Legal") : [...check.problems, ...check.doubts].join(" ")}</dd>
    </dl>
    <div class="blanks muted small"><span>{t("Judge's signature")}</span></div>
  </article>
  {#if withCards}
    <div class="cards">
      {#each Object.values(check.cards) as card (card!.id)}<div class="panel">
          <Card card={card!} rules={draft.rules} />
        </div>{/each}
    </div>
  {/if}
{/if}

<style>
  .bar,
  .sheet,
  .cards {
    max-width: 50rem;
    margin: 0 auto 1rem;
  }
  .sheet {
    padding: min(2rem, 4vw);
  }
  .id {
    width: 25%;
  }
  .blanks {
    display: flex;
    gap: 1.5rem;
    margin-top: 1.6rem;
  }
  .blanks span {
    flex: 1;
    max-width: 18rem;
    border-top: 1px solid var(--line-strong);
  }
  tfoot th {
    border: 0;
    white-space: nowrap;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.25rem 1rem;
    margin: 0;
  }
  dt {
    font-weight: 650;
  }
  dd {
    margin: 0;
  }
  .cards {
    columns: 20rem;
    column-gap: 0.75rem;
    break-before: page;
  }
  .cards > div {
    margin-bottom: 0.75rem;
    break-inside: avoid;
  }
  @media print {
    .sheet {
      margin: 0;
      border: 0;
    }
    td {
      padding-block: 0.3rem;
    }
    .long td {
      padding-block: 0.05rem;
      font-size: 0.8rem;
    }
  }
</style>
