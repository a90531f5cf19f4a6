<!-- @component A unit's whole card. `children` stand under its dial. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "$lib/i18n.svelte";
  import { preferences } from "$lib/preferences.svelte";
  import type { CardView } from "$lib/views";
  import Dial from "./Dial.svelte";
  import Disc from "./Disc.svelte";
  import Icon from "./Icon.svelte";
  import StatusMark from "./StatusMark.svelte";
  import { SLOT_ICONS, SLOTS } from "./dials";

  interface Props {
    card: CardView;
    click?: number | null;
    dial?: number;
    hidden?: boolean;
    side?: number;
    /** What it was fielded at, in place of all its prices. */
    points?: number;
    /** The edition that its powers link to. */
    rules?: string;
    children?: Snippet;
  }

  let { card, click, dial, hidden, side, points, rules, children }: Props = $props();

  const cells = $derived(card.dials.flatMap(({ clicks }) => clicks).flatMap((each) => each.cells));
  const powers = $derived(
    cells.filter(
      (cell, n) =>
        cell.power && cell.colour !== "special" && cells.findIndex(({ power }) => power === cell.power) === n,
    ),
  );
  const source = $derived(
    [`${card.set_id.toUpperCase()} ${card.number}`.trim(), card.real_name].filter(Boolean),
  );
  const reference = (id: string): string => `/reference?rules=${rules ?? preferences.rules}#${id}`;
</script>

<article class="card">
  <header>
    {#if side !== undefined}<Disc name={card.name} {side} size={38} />{/if}
    <div class="title">
      <h2>{card.name}</h2>
      <p class="muted small">
        {(card.type === "character" ? source : [card.type_name, ...source]).join(" · ")}
      </p>
    </div>
    {#if points !== undefined || card.points.length}
      <p class="points">{points ?? card.points.join(" / ")}<span class="eyebrow">{t("points")}</span></p>
    {/if}
  </header>
  {#if card.dials.length}<Dial {card} {click} {dial} {hidden} />{/if}
  {@render children?.()}
  <div class={["tags", { last: click }]}>
    {#each powers as { power, name, colour } (power)}
      <a class="chip" href={reference(power)} target="clixhall-reference" data-power={colour}>{name}</a>
    {/each}
    {#each [...card.teams, ...card.keyphrases] as { id, name }, n (n)}
      <a class="chip info" href={reference(id)} target="clixhall-reference">{name}</a>
    {/each}
    {#each card.properties as { name }, n (n)}<span class="chip">{name}</span>{/each}
    {#if card.base[0] * card.base[1] > 1}<span class="chip">{card.base.join("×")}</span>{/if}
  </div>
  {#if card.keywords.length}<p class={["muted small", { last: click }]}>
      <i>{card.keywords.join(", ")}</i>
    </p>{/if}
  {#each card.texts as text, n (n)}
    {const slot = $derived(SLOTS.indexOf(text.type))}
    <section class="small">
      <p class="heading">
        <b>
          {#if slot >= 0}<Icon name={SLOT_ICONS[slot]} size={14} label={text.type_name} />{/if}
          {text.name || text.type_name}
          {#if text.points}({t("{points} points", { points: text.points })}){/if}
          {#if text.plot_points}({t("{points} plot points", { points: text.plot_points })}){/if}
          {#if text.rally}({t("Rally {die}", { die: text.rally })}){/if}
        </b>
        <StatusMark status={text.status} />
      </p>
      <p class="words">{text.text}</p>
      {#if text.reading && text.status !== "by_hand"}
        <details class="muted" open={text.status === "partly"}>
          <summary>{t("What was understood")}</summary>
          <p class="words">{text.reading}</p>
        </details>
      {/if}
    </section>
  {/each}
  {#if card.texts.some(({ status }) => status !== "automatic")}
    <a class="small no-print" href="/readings/{encodeURIComponent(card.id)}" target="clixhall-reference">
      {t("Teach the game this card")}
    </a>
  {/if}
  {#if card.companions.length}
    <p class="muted small">
      {t("Comes with: {names}", { names: card.companions.map(({ name }) => name).join(", ") })}
    </p>
  {/if}
  {#each card.notes as note, n (n)}<p class="notice warn small">{note}</p>{/each}
</article>

<style>
  .card {
    display: flex;
    flex-direction: column;
    gap: 0.55rem;
    min-width: 0;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.55rem;
  }
  .title {
    flex: 1;
    min-width: 0;
  }
  .points {
    display: grid;
    max-width: 45%;
    font: 700 1.4rem / 1 var(--display);
    text-align: right;
  }
  .points span {
    font-size: 0.6rem;
  }
  .tags {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  /* In a game, the texts matter more than the powers and the keywords. */
  .last {
    order: 1;
  }
  .tags .chip {
    min-height: 1.5rem;
    padding-block: 0;
  }
  section {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
  .heading {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 0.5rem;
    margin-bottom: 0.15rem;
  }
  .words {
    white-space: pre-line;
  }
  summary {
    min-height: 1.5rem;
    font-weight: 500;
  }
</style>
