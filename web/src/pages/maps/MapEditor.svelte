<!-- @component Draws a new map, a copy of any map, or one's own saved map. Unsaved work outlasts a reload. -->
<script lang="ts">
  import DeadEnd from "$components/DeadEnd.svelte";
  import Icon from "$components/Icon.svelte";
  import { api } from "$lib/api";
  import { History } from "$lib/history.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { remote } from "$lib/remote.svelte";
  import { navigate, query } from "$lib/router.svelte";
  import { attempt } from "$lib/sharing";
  import { recall, remember } from "$lib/storage";
  import Easel from "./Easel.svelte";
  import { blank, levelRamps, MAX_SIDE, resize, sizeOf, type Drawing } from "./edits";
  import { exportMap, openMap } from "./files";
  import { mapPath, mapRoute, type MapDetail } from "./types";

  let { params }: { params: Params } = $props();

  const own = $derived(params.name && `own/${params.name}`);
  const model = $derived(own || query("from"));
  const keptAs = $derived(`map-draft:${model ?? ""}`);
  const original = remote<MapDetail>(() => (model ? [mapRoute(model)] : null));
  const start = $derived(model ? original.value?.stored : blank(t("My map"), { x: 16, y: 24 }));

  let history = $state.raw<History<Drawing>>();
  let warnings = $state.raw<string[]>([]);

  const map = $derived(history?.now);

  $effect(() => {
    if (history || !start) return;
    const begun = new History(start);
    begun.change(recall(keptAs, null) ?? start);
    history = begun;
  });
  $effect(() => {
    if (history) remember(keptAs, history.canUndo ? history.now : null);
  });

  const edit = (changes: Partial<Drawing>) => history!.change({ ...map!, ...changes });

  function resizeTo(axis: "x" | "y", input: HTMLInputElement): void {
    if (input.reportValidity()) edit(resize(map!, { ...sizeOf(map!), [axis]: input.valueAsNumber }));
  }

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const opened = await openMap(file).finally(() => (input.value = ""));
    history!.change(opened.stored);
    warnings = opened.warnings;
  }

  async function save(): Promise<void> {
    const saved = await api<MapDetail>(own ? mapRoute(own) : "/api/maps", {
      method: own ? "PUT" : "POST",
      body: map,
    });
    remember(keptAs, null);
    navigate(mapPath(saved.map.id));
  }
</script>

<div class="stack">
  <div class="row spread">
    <h1>{t("Map editor")}</h1>
    <div class="row">
      <label class="button">
        <Icon name="upload" />{t("Open a file")}
        <input
          class="sr-only"
          type="file"
          accept=".json"
          disabled={!map}
          onchange={({ currentTarget }) => attempt(() => open(currentTarget))}
        />
      </label>
      <button disabled={!map} onclick={() => attempt(() => exportMap(map!))}>
        <Icon name="download" />{t("Export")}
      </button>
      <button class="primary" disabled={!map} onclick={() => attempt(save)}>{t("Save")}</button>
    </div>
  </div>
  {#if original.error}<DeadEnd reason={original.error} href="/maps" label={t("All maps")} />{/if}
  {#if history && map}
    <Easel {history}>
      <section class="panel details" aria-label={t("About the map")}>
        <label class="field">
          <span>{t("Name")}</span>
          <input
            maxlength="200"
            value={map.name}
            onchange={(event) => edit({ name: event.currentTarget.value })}
          />
        </label>
        {#each [["x", t("Columns")], ["y", t("Rows")]] as const as [axis, label] (axis)}
          <label class="field">
            <span>{label}</span>
            <input
              type="number"
              required
              min="2"
              max={MAX_SIDE}
              value={sizeOf(map)[axis]}
              onchange={(event) => resizeTo(axis, event.currentTarget)}
            />
          </label>
        {/each}
        <label class="field rules">
          <span>{t("Special rules, which players apply by hand")}</span>
          <textarea
            rows="2"
            value={map.special_rules?.join("\n\n") ?? ""}
            onchange={(event) =>
              edit({
                special_rules: event.currentTarget.value.split(/\n\s*\n/).filter((text) => text.trim()),
              })}></textarea>
        </label>
      </section>
      {#if levelRamps(map).length}
        <p class="notice warn small">
          {t("These ramps join squares of one level, and will be left out: {ramps}.", {
            ramps: levelRamps(map).join(", "),
          })}
        </p>
      {/if}
      {#if !map.starting?.length}
        <p class="notice small">{t("With no starting areas marked, games start on two opposite edges.")}</p>
      {/if}
      {#each warnings as warning, n (n)}<p class="notice warn small">{warning}</p>{/each}
    </Easel>
  {/if}
</div>

<style>
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.5rem 4.5rem;
    gap: 0.6rem;
  }
  .rules {
    grid-column: 1 / -1;
  }
  label.button:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
</style>
