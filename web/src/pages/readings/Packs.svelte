<!-- @component The library's own readings, and packs of them to give and take. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { api, download } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { attempt } from "$lib/sharing";
  import Shelf from "../library/Shelf.svelte";
  import type { Imported, Readings } from "./types";

  const found = remote<Readings>(() => ["/api/readings"]);
  let picker: HTMLInputElement;
  let replace = $state(false);
  let imported = $state<Imported>();

  async function upload(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    const headers = { "Content-Type": "application/octet-stream" };
    try {
      const query = { name: file.name, replace };
      imported = await api<Imported>("/api/readings/pack", { body: file, headers, query });
      found.reload();
    } finally {
      picker.value = "";
    }
  }

  async function remove(digest: string): Promise<void> {
    if (!confirm(t("Remove this reading?"))) return;
    await api(`/api/readings/${digest}`, { method: "DELETE" });
    found.reload();
  }
</script>

<Shelf />
<div class="stack" style:--gap="1.25rem">
  <p class="muted">
    {t(
      "A reading tells the game what a card text means, where the game cannot read the words. To write one, open a card in the library.",
    )}
  </p>
  <div class="row">
    <a class="button primary" href="/library"><Icon name="search" />{t("Find a card")}</a>
    <button
      disabled={!found.value?.own.length}
      onclick={() => attempt(() => download("readings.txt", "/api/readings/pack"))}
    >
      <Icon name="download" />{t("Export my pack")}
    </button>
    <button onclick={() => picker.click()}><Icon name="upload" />{t("Import a pack")}</button>
    <label class="check">
      <input type="checkbox" bind:checked={replace} />{t("Let it replace my own readings")}
    </label>
    <input hidden type="file" accept=".txt,text/plain" bind:this={picker} onchange={() => attempt(upload)} />
  </div>
  {#if imported}
    <div class={["notice", imported.problems.length ? "warn" : "good"]} role="status">
      <p>
        {t("Added: {added}. Replaced: {replaced}. Yours kept: {kept}.", {
          added: imported.added,
          replaced: imported.replaced,
          kept: imported.kept,
        })}
      </p>
      {#each imported.problems as problem, n (n)}<p>{problem}</p>{/each}
    </div>
  {/if}
  {#if found.error}<p class="notice bad" role="alert">{found.error}</p>{/if}
  {#if found.value}
    {#each found.value.own as { digest, reading, unit, name } (digest)}
      <section class="panel stack" aria-label={name || digest}>
        <div class="row spread">
          {#if name}
            <a href="/readings/{encodeURIComponent(unit)}">{name} ({unit})</a>
          {:else}
            <span>{unit} <code>{digest}</code></span>
          {/if}
          <button
            class="icon quiet"
            aria-label={t("Remove my reading")}
            onclick={() => attempt(() => remove(digest))}
          >
            <Icon name="trash" />
          </button>
        </div>
        <pre class="small">{reading}</pre>
      </section>
    {:else}
      <p class="panel empty">{t("This library has no readings of its own yet.")}</p>
    {/each}
    <p class="small muted">
      {t("Readings that come with Clixhall: {count}.", { count: found.value.shipped })}
    </p>
  {/if}
</div>

<style>
  pre {
    margin: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
