<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import Loading from "$components/Loading.svelte";
  import { api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { attempt } from "$lib/sharing";
  import { recall } from "$lib/storage";
  import { playPath } from "./links";
  import type { Draft, TeamRow } from "./types";

  const mine = remote<TeamRow[]>(() => ["/api/teams"]);
  const ready = remote<TeamRow[]>(() => ["/api/teams/ready"]);
  const unsaved = recall<Draft | null>("team-draft:", null);

  function remove({ id, name }: TeamRow): void {
    if (confirm(t("Delete {name}?", { name })))
      attempt(() => api(`/api/teams/${id}`, { method: "DELETE" })).then(mine.reload);
  }
</script>

{#snippet tiles(teams: TeamRow[])}
  <ul class="grid plain">
    {#each teams as team (team.id)}
      <li class="panel stack">
        <h3><a href="/teams/{team.id}">{team.name || t("My team")}</a><span>{team.points}</span></h3>
        {#if team.blurb}<p class="small">{team.blurb}</p>{/if}
        <p class="muted small names">{team.units.map(({ name }) => name).join(", ")}</p>
        <div class="row">
          <a class="button" href={playPath(team.text, team.draft)}>
            <Icon name="play" size={15} />{t("Play")}
          </a>
          <a class="button" href="/teams/{team.id}">{t("Open")}</a>
          {#if team.is_mine}
            <button
              class="quiet icon"
              aria-label={t("Delete {name}", { name: team.name })}
              onclick={() => remove(team)}
            >
              <Icon name="trash" />
            </button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
{/snippet}

<div class="stack">
  <div class="row spread">
    <h1>{t("Teams")}</h1>
    <div class="row">
      <a class="button" href="/teams/formats">{t("Formats")}</a>
      <a class="button" href="/teams/new?paste=1">{t("Paste a list")}</a>
      <a class="button primary" href="/teams/new?fresh=1"><Icon name="plus" />{t("New team")}</a>
    </div>
  </div>
  {#if mine.error}<p class="notice bad" role="alert">{mine.error}</p>{/if}
  {#if unsaved?.entries.length}
    <p class="notice">
      {t("You have a team that is not saved.")} <a href="/teams/new">{t("Go on with it")}</a>
    </p>
  {/if}
  <h2>{t("My teams")}</h2>
  {#if mine.value?.length}{@render tiles(mine.value)}{:else if mine.value}
    <p class="muted">
      {t("None yet. Start a new one, paste a list, or open a ready-made team and change it.")}
    </p>
  {/if}
  <h2>{t("Ready-made teams")}</h2>
  {#if ready.busy}<Loading />{:else}{@render tiles(ready.value ?? [])}{/if}
</div>

<style>
  li {
    --gap: 0.4rem;
  }
  h3 {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
    font-size: 1.35rem;
  }
  h3 a {
    min-width: 0;
    color: inherit;
    text-decoration: none;
  }
  .names {
    flex: 1;
  }
</style>
