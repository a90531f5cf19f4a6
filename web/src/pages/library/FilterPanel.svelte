<script lang="ts">
  import { SLOTS, slotNames } from "$components/dials";
  import { t } from "$lib/i18n.svelte";
  import type { Named } from "$lib/views";
  import Choices from "./Choices.svelte";
  import { listOf, type Filters } from "./filters";
  import { loadTerms } from "./terms";
  import type { Overview } from "./types";

  interface Props {
    filters: Filters;
    overview: Overview | undefined;
    onchange: (changes: Filters) => void;
  }

  let { filters, overview, onchange }: Props = $props();

  const id = $props.id();
  const terms = loadTerms();
  const powers = $derived(
    Object.values(terms.value?.powers ?? {})
      .flat()
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
  const sizes = $derived([
    { id: "tiny", name: t("Tiny") },
    { id: "standard", name: t("Standard") },
    { id: "giant", name: t("Giant") },
    { id: "colossal", name: t("Colossal") },
  ]);
</script>

{#snippet menu(key: string, label: string, options: Named[] = [])}
  <label class="field">
    <span>{label}</span>
    <select value={filters[key] ?? ""} onchange={(event) => onchange({ [key]: event.currentTarget.value })}>
      <option value="">{t("Any")}</option>
      {#each options as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

{#snippet whole(key: string, label: string, placeholder: string)}
  <input
    inputmode="numeric"
    maxlength="5"
    aria-label={label}
    title={label}
    {placeholder}
    value={filters[key] ?? ""}
    oninput={(event) => onchange({ [key]: event.currentTarget.value.replace(/\D/g, "") })}
  />
{/snippet}

{#snippet between(label: string, low: string, high: string)}
  <div class="field">
    <span>{label}</span>
    <div class="several">
      {@render whole(low, t("{what}, from", { what: label }), t("from"))}
      {@render whole(high, t("{what}, to", { what: label }), t("to"))}
    </div>
  </div>
{/snippet}

{#snippet tick(key: string, label: string)}
  <label class="check">
    <input
      type="checkbox"
      checked={!!filters[key]}
      onchange={(event) => onchange({ [key]: event.currentTarget.checked ? "1" : "" })}
    />
    {label}
  </label>
{/snippet}

<div class="filters">
  <div>
    {@render tick("automatic", t("Fully automatic"))}
    {@render tick("owned", t("Only what I own"))}
  </div>
  {@render menu(
    "set",
    t("Set"),
    overview?.sets.map(({ id, name }) => ({ id, name: `${name} (${id.toUpperCase()})` })),
  )}
  {@render between(t("Points"), "points_min", "points_max")}
  {@render between(t("Year"), "year_from", "year_to")}
  <div>
    <Choices
      label={t("Powers")}
      options={powers}
      bind:chosen={() => listOf(filters.power), (ids) => onchange({ power: ids.join() })}
    />
    {#if filters.power}{@render tick("first_click", t("On a starting click"))}{/if}
  </div>
  <label class="field">
    <span>{t("Keyword")}</span>
    <input
      list="{id}-keywords"
      value={filters.keyword ?? ""}
      oninput={(event) => onchange({ keyword: event.currentTarget.value })}
    />
    <datalist id="{id}-keywords">
      {#each overview?.keywords ?? [] as keyword (keyword)}<option value={keyword}></option>{/each}
    </datalist>
  </label>
  {@render menu("team", t("Team ability"), overview?.teams)}
  {@render menu("type", t("Kind of card"), overview?.types)}
  {@render menu("size", t("Size"), sizes)}
  {@render menu("property", t("Property"), terms.value?.properties)}
  {@render between(t("Range"), "range_min", "range_max")}
  <div class="field">
    <span>{t("Least speed, attack, defense, damage")}</span>
    <div class="several">
      {#each SLOTS as slot, n (slot)}
        {@render whole(slot, t("{value}, at least", { value: slotNames()[n] }), slotNames()[n].slice(0, 3))}
      {/each}
    </div>
  </div>
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.7rem;
  }
  .several {
    display: flex;
    gap: 0.25rem;
  }
  .several input {
    width: 100%;
    padding-inline: 0.1rem;
    text-align: center;
  }
  .field:last-child {
    grid-column: 1 / -1;
  }
</style>
