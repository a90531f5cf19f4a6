<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { messageOf } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { saveText } from "$lib/sharing";
  import Shelf from "./Shelf.svelte";
  import type { Overview } from "./types";
  import { chosen, dropped, importFiles, type Report, type Upload } from "./uploads";

  const SHOWN = 100;
  const overview = remote<Overview>(() => ["/api/library"]);

  let over = $state(false);
  let busy = $state(false);
  let part = $state<number>();
  let report = $state.raw<Report>();
  let failure = $state("");

  async function run(uploads: Promise<Upload[]> | Upload[]): Promise<void> {
    if (busy) return;
    [busy, part, report, failure] = [true, undefined, undefined, ""];
    try {
      report = await importFiles(await uploads, (done) => (part = done));
      overview.reload();
    } catch (error) {
      failure = messageOf(error);
    }
    busy = false;
  }

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) run(chosen(input.files));
    input.value = "";
  }

  function drag(event: DragEvent): void {
    event.preventDefault();
    over = event.type === "dragover";
    if (event.type === "drop" && event.dataTransfer) run(dropped(event.dataTransfer));
  }
</script>

<svelte:window ondragover={drag} ondragleave={drag} ondrop={drag} />

{#snippet list(title: string, lines: string[], open: boolean)}
  {#if lines.length}
    <details {open}>
      <summary>{title}</summary>
      <ul class="small">
        {#each lines.slice(0, SHOWN) as line, n (n)}<li>{line}</li>{/each}
      </ul>
      {#if lines.length > SHOWN}<p class="muted small">
          {t("The saved report has the other {count}.", { count: lines.length - SHOWN })}
        </p>{/if}
    </details>
  {/if}
{/snippet}

<Shelf />
<div class="stack import">
  <section class={["zone", { over }]}>
    <Icon name="upload" size={44} />
    {#if busy}
      <h2>{part === undefined ? t("Sending the files…") : t("Reading the files…")}</h2>
      {#if part === undefined}<progress aria-label={t("Import")}></progress>{:else}<progress
          aria-label={t("Import")}
          value={part}
        ></progress>{/if}
    {:else}
      <h2>{t("Drop a zip or a folder here")}</h2>
      <p class="muted">
        {t("Sets of figures, maps, or a set that a friend exported. Importing again changes nothing.")}
      </p>
      <div class="row">
        <label class="button primary">
          {t("Choose a zip or files")}<input
            class="sr-only"
            type="file"
            multiple
            accept=".zip,.json,.csv"
            onchange={pick}
          />
        </label>
        <label class="button">
          {t("Choose a folder")}<input class="sr-only" type="file" webkitdirectory onchange={pick} />
        </label>
      </div>
    {/if}
  </section>

  {#if failure}<p class="notice bad" role="alert">{failure}</p>{/if}
  {#if report}
    {const { units, characters, maps, changed, skipped, warnings } = $derived(report)}
    <section class="panel stack">
      <h2>{t("Imported")}</h2>
      <p class="notice good" role="status">
        {t("Units: {units} (characters: {characters}). Maps: {maps}.", { units, characters, maps })}
        {#if !changed}{t("The library had all of it already.")}{/if}
      </p>
      {@render list(t("Skipped: {count}", { count: skipped.length }), skipped, true)}
      {@render list(t("Repaired or in doubt: {count}", { count: warnings.length }), warnings, false)}
      <div class="row">
        <a class="button primary" href="/library">{t("Browse the figures")}</a>
        <a class="button" href="/maps">{t("Browse the maps")}</a>
        {#if skipped.length + warnings.length}
          <button
            onclick={() => saveText(t("Import report"), "txt", [...skipped, "", ...warnings].join("\n"))}
          >
            <Icon name="download" />{t("Save the report")}
          </button>
        {/if}
      </div>
    </section>
  {/if}

  <section class="panel stack">
    <h2>{t("Where to get the real figures and maps")}</h2>
    <p>
      {t(
        "Clixhall ships none of the publisher's cards. Fans keep them in two repositories: open each, choose Code and then Download ZIP, and drop the zips here.",
      )}
    </p>
    <ul>
      <li>
        <a href="https://github.com/Oedious/hcunits" target="_blank" rel="noreferrer">HCUnits</a> · {t(
          "figures, up to 2022",
        )}
      </li>
      <li>
        <a href="https://github.com/Oedious/oedious.github.io" target="_blank" rel="noreferrer">HCMaps</a> · {t(
          "maps",
        )}
      </li>
    </ul>
    <p>{t("A newer figure takes a minute to add:")} <a href="/library/new">{t("Type in a figure")}</a></p>
    {#if overview.value}
      <p class="muted small">
        {t("Imported so far: {units} units and {maps} maps.", {
          units: overview.value.units,
          maps: overview.value.maps,
        })}
      </p>
    {/if}
  </section>
</div>

<style>
  .import {
    max-width: 50rem;
    margin: 0 auto;
  }
  .zone {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.75rem;
    min-height: 16rem;
    padding: 1.5rem;
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-large);
    text-align: center;
  }
  .zone .row {
    justify-content: center;
  }
  .over {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  progress {
    width: min(24rem, 70vw);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  ul {
    margin: 0;
  }
</style>
