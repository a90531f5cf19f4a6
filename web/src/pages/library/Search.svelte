<script lang="ts">
  import { address } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { navigate } from "$lib/router.svelte";
  import Finder from "./Finder.svelte";
  import Owned from "./Owned.svelte";
  import Shelf from "./Shelf.svelte";
  import { compared, toggleCompared } from "./comparing.svelte";
  import { filtersOfAddress } from "./filters";
</script>

<Shelf />
<Finder
  sidebar
  bind:filters={filtersOfAddress, (filters) => navigate(address("/library", filters), { replace: true })}
>
  {#snippet actions(unit)}
    <label class="check small">
      <input
        type="checkbox"
        checked={compared().includes(unit.card.id)}
        onchange={() => toggleCompared(unit.card.id)}
      />
      {t("Compare")}
    </label>
    <Owned {unit} />
  {/snippet}
</Finder>
