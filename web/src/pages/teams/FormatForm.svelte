<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import Choices from "../library/Choices.svelte";
  import { typedList } from "../library/source";
  import { loadTerms } from "../library/terms";
  import type { Overview, UnitPage } from "../library/types";
  import type { Format } from "./types";

  let {
    format = $bindable(),
    onsave,
    oncancel,
  }: { format: Format; onsave: () => void; oncancel: () => void } = $props();

  const MOST_CHECKED = 200;
  const overview = remote<Overview>(() => ["/api/library"]);
  const terms = loadTerms();
  const checked = $derived(format.banned.slice(0, MOST_CHECKED));
  const known = remote<UnitPage>(
    () => (checked.length ? ["/api/units", { query: { id: checked, limit: MOST_CHECKED } }] : null),
    300,
  );

  let banned = $state(format.banned.join(" "));

  const nameOf = (id: string): string | undefined =>
    known.value?.units.find(({ card }) => card.id.toLowerCase() === id.toLowerCase())?.card.name;
</script>

<form class="panel stack" onsubmit={(event) => (event.preventDefault(), onsave())}>
  <div class="grid">
    <label class="field">
      <span>{t("Name")}</span><input
        required
        maxlength="200"
        bind:value={format.name}
        {@attach (input) => input.focus()}
      />
    </label>
    <label class="field">
      <span>{t("Correct as of")}</span><input type="date" bind:value={format.dated} />
    </label>
    <label class="field">
      <span>{t("Sets released from")}</span><input type="date" bind:value={format.released_from} />
    </label>
    <label class="field">
      <span>{t("Sets released up to")}</span><input type="date" bind:value={format.released_to} />
    </label>
  </div>
  <Choices
    label={t("These sets, whatever their dates")}
    options={overview.value?.sets ?? []}
    bind:chosen={format.sets}
  />
  <label class="field">
    <span>{t("Banned units, by id")}</span>
    <textarea
      rows="2"
      placeholder="hall001 hall013"
      bind:value={banned}
      oninput={(event) => (format.banned = typedList(event.currentTarget.value, /[,;\s]/))}></textarea>
  </label>
  {#if known.value && !known.busy}
    <div class="row">
      {#each checked as id, n (n)}
        <span class={["chip", { warn: !nameOf(id) }]}>{id}: {nameOf(id) ?? t("not in the library")}</span>
      {/each}
    </div>
  {/if}
  <Choices
    label={t("Banned kinds of card")}
    options={terms.value?.types ?? []}
    bind:chosen={format.banned_types}
  />
  <label class="field"><span>{t("Note")}</span><input bind:value={format.note} /></label>
  <div class="row">
    <button class="primary">{t("Save")}</button>
    <button type="button" onclick={oncancel}>{t("Cancel")}</button>
  </div>
</form>

<style>
  .grid {
    --column: 14rem;
  }
</style>
