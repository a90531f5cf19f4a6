<!-- @component The search beside a team. It can keep to what fits the points that are left, and the theme. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { CardView } from "$lib/views";
  import Finder from "../library/Finder.svelte";
  import type { Filters } from "../library/filters";
  import { isFigure, pricesOf } from "./drafts";
  import type { Check, Draft } from "./types";

  interface Props {
    draft: Draft;
    check: Check | undefined;
    onadd: (card: CardView, section: "entries" | "sideline", line: number) => void;
    onopen: (card: CardView) => void;
  }

  let { draft, check, onadd, onopen }: Props = $props();

  let filters = $state<Filters>({});
  let fitting = $state(false);
  let themed = $state(false);

  const left = $derived(draft.points - (check?.points ?? 0));
  /** An edition may want more figures before it opens a theme, so these are the keywords that all share. */
  const shared = $derived.by(() => {
    const [first, ...others] = draft.entries.map(({ unit }) => check?.cards[unit]).filter(isFigure);
    const common =
      first?.keywords.filter((word) => others.every((card) => card!.keywords.includes(word))) ?? [];
    return draft.theme ? [draft.theme] : check?.themes.length ? check.themes : common;
  });
  const also = $derived({
    format: draft.format,
    ...(fitting ? { points_max: String(Math.max(0, left)) } : {}),
    ...(themed && shared.length ? { keyword: shared } : {}),
  });

  function narrow(): void {
    filters.page = "";
  }
</script>

<Finder bind:filters {also} {onopen} limit={12}>
  <label class="check small">
    <input type="checkbox" bind:checked={fitting} onchange={narrow} />{t("Fits the points left")}
  </label>
  <label class="check small">
    <input type="checkbox" bind:checked={themed} disabled={!shared.length} onchange={narrow} />{t(
      "Keeps the theme",
    )}
  </label>
  {#snippet actions({ card })}
    {#if card.type !== "map"}
      <div class="row prices">
        {#each pricesOf(card).slice(0, 4) as points, line (line)}
          <button
            class={{ dear: points > left }}
            aria-label={t("Add {name} at {points}", { name: card.name, points })}
            onclick={() => onadd(card, "entries", line)}
          >
            <Icon name="plus" size={14} />{points}
          </button>
        {/each}
      </div>
      <button
        class="quiet small"
        aria-label={t("Sideline {name}", { name: card.name })}
        onclick={() => onadd(card, "sideline", 0)}
      >
        {t("Sideline")}
      </button>
    {/if}
  {/snippet}
</Finder>

<style>
  .prices {
    gap: 0.25rem;
  }
  .prices button {
    gap: 0.15rem;
    padding-inline: 0.55rem;
  }
  .prices button:not(.dear) {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
