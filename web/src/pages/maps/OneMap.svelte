<script lang="ts">
  import DeadEnd from "$components/DeadEnd.svelte";
  import Icon from "$components/Icon.svelte";
  import Loading from "$components/Loading.svelte";
  import MapView from "$components/MapView.svelte";
  import { address, api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { remote } from "$lib/remote.svelte";
  import { navigate, setTitle } from "$lib/router.svelte";
  import { attempt, copyLink } from "$lib/sharing";
  import Swatch from "./Swatch.svelte";
  import { exportMap } from "./files";
  import { kindName, roofs } from "./terms";
  import { toolGroups } from "./tools";
  import { mapPath, mapRoute, type MapDetail } from "./types";

  let { params }: { params: Params } = $props();

  const id = $derived(`${params.folder}/${params.name}`);
  const found = remote<MapDetail>(() => [mapRoute(id)]);

  $effect(() => setTitle(found.value?.map.name ?? ""));

  const legend = $derived(
    toolGroups()
      .flatMap(({ tools }) => tools)
      .filter((tool) => found.value && tool.isOn?.(found.value.stored)),
  );

  function rule({ specials }: MapDetail, kind: string, meaning: string): void {
    const body = {
      ...Object.fromEntries(specials.map((each) => [each.kind, each.counts_as])),
      [kind]: meaning,
    };
    attempt(() => api(`${mapRoute(id)}/counts-as`, { method: "PUT", body })).then(found.reload);
  }

  function remove(name: string): void {
    if (!confirm(t("Delete {name}?", { name }))) return;
    attempt(async () => {
      await api(mapRoute(id), { method: "DELETE" });
      navigate("/maps");
    });
  }
</script>

{#if found.error}<DeadEnd
    reason={found.error}
    href="/maps"
    label={t("All maps")}
  />{:else if !found.value}<Loading />{/if}
{#if found.value}
  {const detail = $derived(found.value)}
  {const map = $derived(detail.map)}
  <div class="one">
    <div class="title">
      <a class="small" href="/maps">{t("All maps")}</a>
      <h1>{map.name}</h1>
      <p class="muted">
        {[`${map.width}×${map.height}`, roofs()[detail.kind], map.set_name, detail.date]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </div>
    <div class="picture"><MapView {map} /></div>
    <div class="stack">
      <div class="row no-print">
        <a class="button primary" href={address("/", { map: map.id })}>
          <Icon name="play" />{t("Play here")}
        </a>
        <a class="button" href={address("/judge", { map: map.id })}>
          <Icon name="target" />{t("Check a line of fire")}
        </a>
        {#if detail.is_own && detail.may_change}
          <a class="button" href="{mapPath(map.id)}/edit"><Icon name="edit" />{t("Edit")}</a>
          <button class="danger" onclick={() => remove(map.name)}><Icon name="trash" />{t("Delete")}</button>
        {:else}
          <a class="button" href={address("/maps/new", { from: map.id })}>
            <Icon name="edit" />{t("Edit a copy")}
          </a>
        {/if}
        <button onclick={() => attempt(() => exportMap(detail.stored))}>
          <Icon name="download" />{t("Export")}
        </button>
        <button onclick={() => copyLink(mapPath(map.id))}><Icon name="link" />{t("Copy the link")}</button>
      </div>
      <ul class="panel plain legend small" aria-label={t("Key")}>
        {#each legend as { id, name, sample } (id)}<li><Swatch {sample} />{name}</li>{/each}
      </ul>
      {#if map.special_rules.length}
        <section class="panel stack">
          <div class="row spread">
            <h2>{t("Special rules")}</h2>
            <span class="chip bad"><Icon name="hand" size={12} />{t("not enforced")}</span>
          </div>
          {#each map.special_rules as text, n (n)}<p class="small rule">{text}</p>{/each}
        </section>
      {/if}
      {#if detail.specials.length}
        <section class="panel stack">
          <h2>{t("What its special terrain counts as")}</h2>
          <p class="muted small">
            {t("A map's file says only how these are drawn. Games on this map enforce what you choose here.")}
          </p>
          {#each detail.specials as { kind, counts_as, choices } (kind)}
            <label class="row spread">
              {kindName(kind)}
              <select
                value={counts_as}
                disabled={!detail.may_change}
                onchange={(event) => rule(detail, kind, event.currentTarget.value)}
              >
                {#each choices as choice (choice)}<option value={choice}>{kindName(choice)}</option>{/each}
              </select>
            </label>
          {/each}
        </section>
      {/if}
      {#each detail.warnings as warning, n (n)}<p class="notice warn small">{warning}</p>{/each}
    </div>
  </div>
{/if}

<style>
  .one {
    display: grid;
    grid-template: "picture title" auto "picture ." 1fr / minmax(0, 1fr) 28rem;
    gap: 1rem;
    align-items: start;
    --map-height: calc(100dvh - 6.5rem);
  }
  .title {
    grid-area: title;
  }
  .picture {
    grid-area: picture;
  }
  .legend {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 0.4rem;
    padding: 0.85rem;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  .rule {
    white-space: pre-line;
  }
  @media (max-width: 900px) {
    .one {
      grid-template: "title" "picture" "." / minmax(0, 1fr);
    }
  }
</style>
