<!-- @component How many copies of a unit are in the visitor's collection. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { attempt } from "$lib/sharing";
  import type { UnitRow } from "./types";

  let { unit }: { unit: UnitRow } = $props();

  let count = $derived(unit.owned);
  let saving = Promise.resolve();

  /** One request at a time, so that quick taps are stored in their order. */
  function add(step: number): void {
    const body = { [unit.card.id]: (count += step) };
    saving = saving.then(() =>
      attempt(() =>
        api("/api/collection", { method: "PATCH", body }).catch((error) => {
          count -= step;
          throw error;
        }),
      ),
    );
  }
</script>

<div>
  {#if count}
    <button
      class="quiet icon"
      aria-label={t("Own one fewer of {name}", { name: unit.card.name })}
      onclick={() => add(-1)}
    >
      <Icon name="minus" size={14} />
    </button>
  {/if}
  <button class="quiet small" title={t("Add a copy to my collection")} onclick={() => add(1)}>
    {count ? t("I own {count}", { count }) : t("I own this")}<Icon name="plus" size={14} />
  </button>
</div>

<style>
  div {
    display: flex;
  }
  .small {
    padding-inline: 0.4rem;
  }
</style>
