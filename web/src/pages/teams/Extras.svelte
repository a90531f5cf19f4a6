<!-- @component A team's objects, maps and notes. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import Modal from "$components/Modal.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Named } from "$lib/views";
  import MapFinder from "../maps/MapFinder.svelte";
  import { objectName, objectsOffered } from "./names";
  import type { Draft } from "./types";

  let { draft = $bindable(), maps }: { draft: Draft; maps: Named[] } = $props();

  let choosing = $state(false);

  function addObject({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    if (menu.value) draft.objects.push(menu.value);
    menu.value = "";
  }

  function addMap({ id }: { id: string }): void {
    if (!draft.maps.includes(id)) draft.maps.push(id);
    choosing = false;
  }
</script>

{#snippet removable(name: string, remove: () => void)}
  <button aria-label={t("Remove {name}", { name })} onclick={remove}>
    {name}<Icon name="close" size={14} />
  </button>
{/snippet}

<h3 class="eyebrow">{t("Objects and maps")}</h3>
<div class="row small">
  {#each draft.objects as kind, n (n)}{@render removable(objectName(kind), () =>
      draft.objects.splice(n, 1),
    )}{/each}
  {#each draft.maps as id, n (n)}
    {@render removable(maps.find((map) => map.id === id)?.name ?? id, () => draft.maps.splice(n, 1))}
  {/each}
  <select aria-label={t("Add an object")} onchange={addObject}>
    <option value="">{t("Add an object")}</option>
    {#each objectsOffered(draft.rules) as kind (kind)}<option value={kind}>{objectName(kind)}</option>{/each}
  </select>
  <button onclick={() => (choosing = true)}><Icon name="map" />{t("Add a map")}</button>
</div>
<textarea
  class="small"
  rows="1"
  maxlength="2000"
  aria-label={t("Notes")}
  placeholder={t("Notes")}
  bind:value={draft.note}></textarea>

{#if choosing}
  <Modal title={t("Add a map")} width="48rem" onclose={() => (choosing = false)}>
    <MapFinder onpick={addMap} />
  </Modal>
{/if}

<style>
  .row {
    gap: 0.3rem;
  }
</style>
