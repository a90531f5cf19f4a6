<!-- @component Every force, one row a figure, then its sideline and its KO area. -->
<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import Icon from "$components/Icon.svelte";
  import { slotNames } from "$components/dials";
  import { sideColour } from "$components/drawing";
  import { t } from "$lib/i18n.svelte";
  import type { FigureView, GameView } from "$lib/views";
  import type { Cards } from "./cards.svelte";

  interface Props {
    game: GameView;
    cards: Cards;
    /** The side to list first. */
    first: number;
    selected: string | null;
    targets: string[];
    onpick: (figure: FigureView) => void;
    onpoint: (figure: string | null) => void;
    oncard: (card: string) => void;
  }

  let { game, cards, first, selected, targets, onpick, onpoint, oncard }: Props = $props();

  const order = $derived(game.sides.map((_, n) => (n + first) % game.sides.length));
  const asides = $derived([
    [["sideline"], t("Sideline")],
    [["held"], t("Aboard")],
    [["ko", "removed"], t("KO")],
  ] as [string[], string][]);

  const figuresIn = (side: number, zones: string[]): FigureView[] =>
    game.figures.filter((figure) => figure.owner === side && zones.includes(figure.zone));
</script>

{#each order as side (side)}
  {const { name, theme, notes } = $derived(game.sides[side])}
  <section style:--side={sideColour(side)} aria-label={name}>
    <h2>
      <span class="title">{name}</span>{#if theme}<span class="chip" title={theme}>{t("themed")}</span>{/if}
    </h2>
    {#each notes as note, n (n)}<p class="aside small muted">{note}</p>{/each}
    {#each figuresIn(side, ["map", "waiting"]) as figure (figure.id)}
      <button
        class={["figure", { target: targets.includes(figure.id), dim: figure.spent }]}
        data-figure={figure.id}
        aria-pressed={selected === figure.id}
        onclick={() => onpick(figure)}
        onpointerenter={(event) => event.pointerType === "mouse" && onpoint(figure.id)}
        onpointerleave={() => onpoint(null)}
      >
        <Disc name={figure.name} side={figure.side} size={32} />
        <span class="name">
          {figure.name}
          <span class="sr-only">{figure.at}</span>
        </span>
        <span class="tokens" title={t("Action tokens: {count}", { count: figure.tokens })}>
          {#if cards[figure.card] && cards[figure.card].status !== "automatic"}
            <span class="manual" title={t("Some of its card text is applied by hand.")}>
              <Icon name="hand" size={13} label={t("Some of its card text is applied by hand.")} />
            </span>
          {/if}
          {#if targets.includes(figure.id)}<Icon name="target" size={14} label={t("Target")} />{/if}
          {#each { length: figure.tokens }, n (n)}<i></i>{/each}
          <span class="sr-only">{t("Action tokens: {count}", { count: figure.tokens })}</span>
        </span>
        <span class="cells">
          {#each figure.values.slice(0, 4) as { value, printed, colour, name, lost }, slot (slot)}
            <span
              class={["cell", { lost, changed: value !== printed }]}
              data-power={colour}
              title={name || slotNames()[slot]}
            >
              <span class="sr-only">{slotNames()[slot]} {name}</span>{value ?? "–"}
            </span>
          {/each}
        </span>
        <span class="click">
          {t("click {number}", { number: figure.click })}
          {#if figure.health !== null}<span class="health" style:--left="{figure.health * 100}%"></span>{/if}
        </span>
      </button>
    {/each}
    {#each game.pieces.filter((piece) => piece.owner === side && piece.card && !piece.at) as piece (piece.id)}
      <p class="aside">
        <button class="quiet small" onclick={() => oncard(piece.card!)}>{piece.name}</button>
      </p>
    {/each}
    {#each asides as [zones, title] (title)}
      {#if figuresIn(side, zones).length}
        <p class="aside">
          <span class="eyebrow">{title}</span>
          {#each figuresIn(side, zones) as figure (figure.id)}
            <button
              class={["quiet small", { out: zones.includes("ko") }]}
              data-figure={figure.id}
              onclick={() => onpick(figure)}
            >
              {figure.name}
            </button>
          {/each}
        </p>
      {/if}
    {/each}
  </section>
{/each}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1px;
    padding: 0.4rem 0.45rem 0;
  }
  h2 {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem;
    margin: 0 0.15rem 0.15rem;
    padding-bottom: 0.2rem;
    border-bottom: 3px solid var(--side);
    font-size: 1.1rem;
    text-transform: uppercase;
    overflow-wrap: anywhere;
  }
  .title {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 .chip {
    flex: none;
    padding-block: 0;
    font-family: var(--body);
    text-transform: none;
  }
  .figure {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 1px 0.4rem;
    padding: 2px 0.35rem;
    border-color: transparent;
    background: none;
    text-align: left;
  }
  .figure:hover {
    background: var(--surface-2);
  }
  .figure > :global(svg) {
    grid-row: span 2;
  }
  .dim > :global(svg) {
    opacity: 0.45;
  }
  .figure.target {
    background: var(--bad-soft);
  }
  .name {
    overflow: hidden;
    font-size: 0.84rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tokens {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 2px;
    color: var(--bad);
  }
  .manual {
    display: flex;
    color: var(--warn);
  }
  i {
    width: 0.7rem;
    height: 0.7rem;
    border: 1.5px solid #191d2e;
    border-radius: 50%;
    background: var(--gold);
  }
  .cells {
    display: flex;
    gap: 2px;
  }
  .cell {
    width: 1.65rem;
    border-radius: 3px;
    font: 600 0.92rem / 1.15 var(--display);
    text-align: center;
  }
  .cell[data-power=""] {
    background: var(--surface-2);
  }
  .changed {
    text-decoration: underline 2px;
  }
  .lost {
    text-decoration: line-through 2px;
  }
  .click {
    min-width: 2.9rem;
    line-height: 1.1;
    text-align: right;
    color: var(--muted);
    font-size: 0.7rem;
    font-weight: 500;
  }
  .health {
    display: block;
    height: 4px;
    border-radius: 2px;
    background: linear-gradient(to right, var(--side) var(--left), var(--line) var(--left));
  }
  .aside {
    padding: 0 0.35rem;
  }
  .aside button {
    min-height: calc(var(--control) - 0.8rem);
    padding: 0 0.3rem;
    font-weight: 500;
    text-align: left;
  }
  .out {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
