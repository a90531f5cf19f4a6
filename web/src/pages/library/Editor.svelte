<!-- @component Types in a new unit, changes one that was typed in, or corrects an imported one. -->
<script lang="ts">
  import Card from "$components/Card.svelte";
  import DeadEnd from "$components/DeadEnd.svelte";
  import { api, messageOf } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { remote } from "$lib/remote.svelte";
  import { navigate, query } from "$lib/router.svelte";
  import { recall, remember } from "$lib/storage";
  import { toast } from "$lib/toasts.svelte";
  import Shelf from "./Shelf.svelte";
  import UnitForm from "./UnitForm.svelte";
  import { blankUnit, finished, type Source } from "./source";
  import { loadTerms } from "./terms";
  import { unitPath, unitRoute, type Preview, type UnitDetail } from "./types";

  let { params }: { params: Params } = $props();

  const model = $derived(params.id ?? query("from"));
  const keptAs = $derived(`unit-draft:${params.id ?? `new:${model ?? ""}`}`);
  const original = remote<UnitDetail>(() => (model ? [unitRoute(model)] : null));
  const terms = loadTerms();

  let unit = $state<Source>();
  let start = $state("");
  let edition = $state(0);
  let refusal = $state("");

  function begin(kept: Source | null): void {
    const given = original.value?.source;
    const fresh = !given
      ? blankUnit()
      : params.id
        ? given
        : { ...given, unit_id: "", set_id: "own", collector_number: "" };
    start = JSON.stringify({ ...SYMBOLS, ...fresh });
    unit = kept ?? JSON.parse(start);
    edition++;
  }

  const SYMBOLS = {
    speed_type: "boot",
    attack_type: "fist",
    defense_type: "shield",
    damage_type: "starburst",
    dimensions: "1x1",
  };
  const isChanged = $derived(!!unit && JSON.stringify(unit) !== start);

  $effect(() => {
    if (!unit && (!model || original.value)) begin(recall<Source | null>(keptAs, null));
  });
  $effect(() => {
    if (unit) remember(keptAs, isChanged ? unit : null);
  });

  const preview = remote<Preview>(() => {
    if (!unit) return null;
    const named = {
      ...unit,
      name: unit.name.trim() || t("New figure"),
      collector_number: unit.collector_number || "000",
    };
    return ["/api/units/preview", { body: finished(named) }];
  }, 250);

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const body = finished(unit!);
    try {
      const { card } = await (params.id
        ? api<UnitDetail>(unitRoute(params.id), { method: "PUT", body })
        : api<UnitDetail>("/api/units", { body }));
      remember(keptAs, null);
      toast(t("{name} is saved.", { name: card.name }));
      navigate(unitPath(card.id));
    } catch (error) {
      refusal = messageOf(error);
    }
  }
</script>

<Shelf />
{#if original.error || terms.error}<DeadEnd
    reason={original.error || terms.error}
    href="/library"
    label={t("Find a card")}
  />{/if}
{#if unit && terms.value}
  <form onsubmit={save}>
    <div class="stack">
      {#if params.id && !original.value?.is_own}
        <p class="notice">
          {t("Your changes are kept as an erratum: the printed card stays, and you can go back to it.")}
        </p>
      {/if}
      {#key edition}<UnitForm
          bind:unit
          terms={terms.value}
          preview={preview.value?.card}
          placed={!!params.id}
        />{/key}
    </div>
    <section class="stack preview" aria-label={t("Preview")}>
      {#if preview.value}<div class="panel"><Card card={preview.value.card} /></div>{/if}
      {#if !params.id && unit.collector_number && preview.value?.is_taken}
        <p class="notice warn">{t("The library has a unit with this set and number already.")}</p>
      {/if}
      {#if refusal || preview.error}<p class="notice bad" role="alert">{refusal || preview.error}</p>{/if}
      <div class="row">
        <button class="primary">{t("Save to the library")}</button>
        <button
          type="button"
          disabled={!isChanged}
          onclick={() => confirm(t("Throw your changes away?")) && begin(null)}
        >
          {t("Start again")}
        </button>
      </div>
    </section>
  </form>
{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 25rem;
    gap: 1rem;
    align-items: start;
  }
  @media (min-width: 901px) {
    .preview {
      position: sticky;
      top: 1rem;
      max-height: calc(100dvh - 2rem);
      overflow-y: auto;
    }
  }
  @media (max-width: 900px) {
    form {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
