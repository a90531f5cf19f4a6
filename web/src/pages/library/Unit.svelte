<script lang="ts">
  import Card from "$components/Card.svelte";
  import DeadEnd from "$components/DeadEnd.svelte";
  import Icon from "$components/Icon.svelte";
  import Loading from "$components/Loading.svelte";
  import { address, api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { remote } from "$lib/remote.svelte";
  import { navigate, setTitle } from "$lib/router.svelte";
  import { attempt, copyLink } from "$lib/sharing";
  import Owned from "./Owned.svelte";
  import Shelf from "./Shelf.svelte";
  import { compared, toggleCompared } from "./comparing.svelte";
  import { unitPath, unitRoute, type UnitDetail } from "./types";

  let { params }: { params: Params } = $props();

  const found = remote<UnitDetail>(() => [unitRoute(params.id)]);
  const unit = $derived(found.value);
  const mapFile = $derived(unit?.source.map_url?.match(/[^/]+\/[^/]+(?=\.json$)/)?.[0]);

  $effect(() => setTitle(unit?.card.name ?? ""));

  function remove({ is_own, card }: UnitDetail): void {
    const question = is_own
      ? t("Delete {name} from the library?", { name: card.name })
      : t("Go back to the printed card?");
    if (!confirm(question)) return;
    attempt(async () => {
      await api(unitRoute(card.id), { method: "DELETE" });
      if (is_own) navigate("/library");
      else found.reload();
    });
  }
</script>

<Shelf />
{#if found.error}<DeadEnd
    reason={found.error}
    href="/library"
    label={t("Find a card")}
  />{:else if !unit}<Loading />{/if}
{#if unit}
  {const card = $derived(unit.card)}
  <div class="unit">
    <div class="panel"><Card {card} /></div>
    <div class="stack no-print">
      <section class="panel stack" aria-label={t("Use it")}>
        {#if mapFile}
          <a class="button primary" href="/maps/{mapFile}">{t("Open the map")}</a>
        {:else if card.type !== "map"}
          <a class="button primary" href={address("/teams/new", { add: card.id })}>
            <Icon name="plus" />{t("Add to my team")}
          </a>
        {/if}
        <div class="row spread">
          <button aria-pressed={compared().includes(card.id)} onclick={() => toggleCompared(card.id)}>
            {t("Compare")}
          </button>
          <Owned {unit} />
        </div>
        <div class="row">
          <button onclick={() => copyLink(unitPath(card.id))}>
            <Icon name="link" />{t("Copy the link")}
          </button>
          <button onclick={() => print()}><Icon name="print" />{t("Print")}</button>
        </div>
      </section>
      <section class="panel stack">
        <h2 class="eyebrow">{t("More like it")}</h2>
        <div class="row">
          <a href={address("/library", { q: `"${card.name}"` })}>
            {t("Others named {name}", { name: card.name })}
          </a>
          <a href={address("/library", { set: card.set_id })}>{unit.set_name} {unit.released.slice(0, 4)}</a>
        </div>
        <div class="row">
          {#each card.keywords as keyword, n (n)}<a
              class="button small"
              href={address("/library", { keyword })}
            >
              {keyword}
            </a>{/each}
          {#each card.companions as { id, name }, n (n)}<a class="button small" href={unitPath(id)}>
              <Icon name="person" size={14} />{name}
            </a>{/each}
        </div>
      </section>
      <section class="panel stack">
        <h2 class="eyebrow">{unit.is_own ? t("Typed in here") : t("Errata")}</h2>
        {#if unit.is_corrected}<p class="notice warn small">
            {t("This card was corrected here. The correction outlasts imports.")}
          </p>{/if}
        <div class="row">
          <a class="button" href="{unitPath(card.id)}/edit">
            <Icon name="edit" />{unit.is_own ? t("Edit") : t("Correct this card")}
          </a>
          <a class="button" href={address("/library/new", { from: card.id })}>
            <Icon name="copy" />{t("Make a variant")}
          </a>
          {#if card.texts.length}
            <a class="button" href="/readings/{encodeURIComponent(card.id)}">
              <Icon name="bulb" />{t("Teach the game this card")}
            </a>
          {/if}
          {#if unit.is_own || unit.is_corrected}
            <button class="danger" onclick={() => remove(unit)}>
              <Icon name="trash" />{unit.is_own ? t("Delete") : t("Take back the correction")}
            </button>
          {/if}
        </div>
      </section>
    </div>
  </div>
{/if}

<style>
  .unit {
    display: grid;
    grid-template-columns: minmax(0, 38rem) minmax(0, 22rem);
    gap: 1rem;
    align-items: start;
    justify-content: center;
  }
  @media (max-width: 800px) {
    .unit {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
