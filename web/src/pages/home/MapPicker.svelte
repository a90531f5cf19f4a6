<script lang="ts">
  import MapView from "$components/MapView.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { MapData } from "$lib/views";
  import Picker from "./Picker.svelte";

  let { onpick, onclose }: { onpick: (id: string) => void; onclose: () => void } = $props();

  let words = $state("");
  const found = remote<{ maps: { map: MapData }[] }>(
    () => ["/api/maps", { query: { q: words, limit: 20 } }],
    200,
  );
</script>

<Picker title={t("Pick a map")} placeholder={t("A map's name or set")} bind:words {onclose}>
  {#if found.error}<p class="notice bad">{found.error}</p>{/if}
  <div class="grid">
    {#each found.value?.maps ?? [] as { map } (map.id)}
      <button onclick={() => onpick(map.id)}>
        <span class="picture" aria-hidden="true"><MapView {map} thumbnail /></span>
        {map.name}
        <span class="muted small">{map.width}×{map.height} · {map.set_name}</span>
      </button>
    {:else}
      {#if found.value}<p class="muted">{t("No map matches.")}</p>{/if}
    {/each}
  </div>
</Picker>

<style>
  .grid {
    --column: 9.5rem;
    gap: 0.5rem;
  }
  button {
    flex-direction: column;
    justify-content: start;
    padding: 0.5rem;
  }
  .picture {
    width: 100%;
    height: 9rem;
  }
  .muted {
    font-weight: 400;
  }
</style>
