<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { address, api, download } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { attempt } from "$lib/sharing";
  import Shelf from "./Shelf.svelte";
  import { unitPath, type Overview, type SetRow } from "./types";

  const overview = remote<Overview>(() => ["/api/library"]);
  const collection = remote<Record<string, number>>(() => ["/api/collection"]);
  const counts = $derived(Object.values(collection.value ?? {}));

  let edited = $state<SetRow>();

  const routeOf = (set: SetRow): string => `/api/sets/${encodeURIComponent(set.id)}`;

  function rename(event: SubmitEvent): void {
    event.preventDefault();
    attempt(async () => {
      await api(routeOf(edited!), {
        method: "PUT",
        body: { name: edited!.name, released: edited!.released },
      });
      edited = undefined;
      overview.reload();
    });
  }
</script>

<Shelf />
{#if overview.error}<p class="notice bad" role="alert">{overview.error}</p>{/if}
<div class="stack">
  <div class="grid summary">
    <section class="panel stack">
      <h2>{t("My collection")}</h2>
      <p class="muted">
        {counts.length
          ? t("Different units: {units}. Copies: {copies}.", {
              units: counts.length,
              copies: counts.reduce((a, b) => a + b),
            })
          : t("Press “I own this” on a unit, and you can build teams from your own shelf.")}
      </p>
      {#if counts.length}<a href="/library?owned=1">{t("Show what I own")}</a>{/if}
    </section>
    <section class="panel stack">
      <h2>{t("Errata")}</h2>
      <div class="row">
        {#each overview.value?.errata ?? [] as { id, name } (id)}
          <a href={unitPath(id)}>{name} ({id})</a>
        {:else}
          <p class="muted">{t("No card is corrected. Open a unit and press “Correct this card”.")}</p>
        {/each}
      </div>
    </section>
  </div>
  <section class="panel">
    <h2>{t("Sets")}</h2>
    <table>
      <thead>
        <tr>
          <th>{t("Set")}</th><th class="number">{t("Units")}</th><th>
            <span class="sr-only">{t("Actions")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {#each overview.value?.sets ?? [] as set (set.id)}
          <tr>
            <td>
              {#if edited?.id === set.id}
                <form class="row" onsubmit={rename}>
                  <input required aria-label={t("Name")} bind:value={edited.name} />
                  <input type="date" aria-label={t("Release date")} bind:value={edited.released} />
                  <button class="primary">{t("Save")}</button>
                  <button type="button" onclick={() => (edited = undefined)}>{t("Cancel")}</button>
                </form>
              {:else}
                <a href={address("/library", { set: set.id })}>{set.name}</a>
                <span class="muted small">{set.id.toUpperCase()}{set.released && ` · ${set.released}`}</span>
                {#if set.is_own}<span class="chip info">{t("typed in")}</span>{/if}
              {/if}
            </td>
            <td class="number">{set.units}</td>
            <td class="number actions">
              <button
                class="quiet icon"
                title={t("Name and date")}
                aria-label={t("Name and date of {name}", { name: set.name })}
                onclick={() => (edited = { ...set })}
              >
                <Icon name="edit" />
              </button>
              <button
                class="quiet icon"
                title={t("Export")}
                aria-label={t("Export {name}", { name: set.name })}
                onclick={() => attempt(() => download(`${set.id}.json`, `${routeOf(set)}/export`))}
              >
                <Icon name="download" />
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
</div>

<style>
  .summary {
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    --gap: 0.4rem;
  }
  td {
    padding-block: 0.15rem;
  }
  .actions {
    width: 1%;
    white-space: nowrap;
  }
  @media (max-width: 600px) {
    th,
    td {
      padding-inline: 0.15rem;
    }
    td .muted {
      display: block;
    }
  }
</style>
