<!-- @component A map of a list, by its name. A press takes it out. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { MapData } from "$lib/views";
  import { mapRoute } from "../maps/types";

  let { id, onremove }: { id: string; onremove: () => void } = $props();

  const found = remote<{ map: MapData }>(() => [mapRoute(id)]);
  const name = $derived(found.value?.map.name ?? id);
</script>

<button aria-label={t("Remove {name}", { name })} onclick={onremove}>{name}<Icon name="close" /></button>
