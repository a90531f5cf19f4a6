<!-- @component A unit's texts, each with what the game understands and a way to teach it the rest. -->
<script lang="ts">
  import DeadEnd from "$components/DeadEnd.svelte";
  import Loading from "$components/Loading.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { remote } from "$lib/remote.svelte";
  import { setTitle } from "$lib/router.svelte";
  import TextLesson from "./TextLesson.svelte";
  import Words from "./Words.svelte";
  import type { UnitReadings } from "./types";

  let { params }: { params: Params } = $props();

  const found = remote<UnitReadings>(() => [`/api/units/${encodeURIComponent(params.id)}/readings`]);
  const unit = $derived(found.value);

  $effect(() => setTitle(unit?.name ?? ""));
</script>

{#if found.error}<DeadEnd
    reason={found.error}
    href="/library"
    label={t("Find a card")}
  />{:else if !unit}<Loading />{/if}
{#if unit}
  <div class="stack" style:--gap="1.25rem">
    <header class="row spread">
      <div>
        <p class="eyebrow">{t("Teach the game a card")}</p>
        <h1>{unit.name}</h1>
      </div>
      <div class="row">
        <a class="button" href="/library/{encodeURIComponent(unit.id)}">{t("See the card")}</a>
        <a class="button" href="/readings">{t("All readings")}</a>
      </div>
    </header>
    <div class="columns">
      <div class="stack">
        {#each unit.texts as text, index (`${unit.id}/${index}`)}
          <TextLesson unit={unit.id} {index} {text} onchange={found.reload} />
        {:else}
          <p class="empty">{t("This card has no text, so there is nothing to teach.")}</p>
        {/each}
      </div>
      <Words />
    </div>
  </div>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: 1.25rem;
    align-items: start;
  }
  @media (max-width: 56rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
