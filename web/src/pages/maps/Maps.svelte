<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { address } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { navigate } from "$lib/router.svelte";
  import { filtersOfAddress } from "../library/filters";
  import MapFinder from "./MapFinder.svelte";
</script>

<div class="stack">
  <div class="row spread">
    <h1>{t("Maps")}</h1>
    <div class="row">
      <a class="button" href="/library/import"><Icon name="upload" />{t("Import")}</a>
      <a class="button primary" href="/maps/new"><Icon name="edit" />{t("Draw a map")}</a>
    </div>
  </div>
  <MapFinder
    bind:filters={filtersOfAddress, (filters) => navigate(address("/maps", filters), { replace: true })}
  />
</div>
