<!-- @component A unit in a list of results: its name, price and dial. `children` are its buttons. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dial from "$components/Dial.svelte";
  import StatusMark from "$components/StatusMark.svelte";
  import { api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import type { CardView } from "$lib/views";
  import { unitPath, type UnitRow } from "./types";

  interface Props {
    unit: UnitRow;
    /** Shows the card in place, instead of going to its page. */
    onopen?: (card: CardView) => void;
    children: Snippet;
  }

  let { unit, onopen, children }: Props = $props();

  const card = $derived(unit.card);
  const facts = $derived([
    `${card.set_id.toUpperCase()} ${card.number}`,
    unit.released.slice(0, 4),
    unit.set_name,
  ]);

  async function open(event: MouseEvent): Promise<void> {
    if (!onopen || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    onopen(card.status ? card : (await api<UnitRow>(`/api/units/${encodeURIComponent(card.id)}`)).card);
  }
</script>

<li class="panel">
  <div class="heading">
    <h3><a href={unitPath(card.id)} onclick={open}>{card.name}</a></h3>
    <b title={t("Points")}>{card.points.slice(0, 4).join(" / ")}{card.points.length > 4 ? "…" : ""}</b>
  </div>
  <p class="muted small one-line">{facts.filter(Boolean).join(" · ")}</p>
  {#if card.dials.length}
    <Dial {card} compact={card.dials[0].clicks.length > 8} />
  {:else}
    <p class="small words">{card.texts.map(({ text }) => text).join(" ")}</p>
  {/if}
  <p class="muted small one-line"><i>{card.keywords.join(", ")}</i></p>
  <div class="row tags">
    {#if card.type !== "character"}<span class="chip info">{card.type_name}</span>{/if}
    {#each card.properties as { id, name } (id)}<span class="chip">{name}</span>{/each}
    <StatusMark status={card.status} />
    {#if unit.is_corrected}<span class="chip warn">{t("corrected")}</span>{/if}
  </div>
  <div class="row spread">{@render children()}</div>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.8rem 0.9rem;
  }
  .heading {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
  }
  h3 a {
    color: inherit;
    text-decoration: none;
  }
  h3 a:hover {
    color: var(--accent);
    text-decoration: underline;
  }
  b {
    font: 700 1.2rem / 1.1 var(--display);
    white-space: nowrap;
  }
  .one-line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
    line-clamp: 5;
  }
  .tags {
    min-height: 1.25rem; /* room for the status mark, which comes later */
    gap: 0.25rem;
    margin: auto 0 0.2rem;
  }
</style>
