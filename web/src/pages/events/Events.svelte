<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { navigate } from "$lib/router.svelte";
  import { attempt, readText } from "$lib/sharing";
  import { toast } from "$lib/toasts.svelte";
  import SettingsForm from "./SettingsForm.svelte";
  import type { Choices, Settings, Summary } from "./types";

  const events = remote<Summary[]>(() => ["/api/events"]);
  const choices = remote<Choices>(() => ["/api/events/choices"]);
  let settings = $state<Settings>();
  let names = $state("");
  let sheet = $state<File>();
  let busy = $state(false);

  $effect(() => {
    if (choices.value) settings = structuredClone(choices.value.settings);
  });

  async function create(submitted: SubmitEvent): Promise<void> {
    submitted.preventDefault();
    busy = true;
    await attempt(async () => {
      const body = sheet ? { settings, sheet: await readText(sheet) } : { settings, names };
      const made = await api<{ id: string; warnings: string[] }>("/api/events", { body });
      for (const warning of made.warnings.slice(0, 5)) toast(warning);
      navigate(`/events/${made.id}`);
    });
    busy = false;
  }
</script>

<div class="stack">
  <header>
    <h1>{t("Events")}</h1>
    <p class="muted">
      {t("Pairings, the clock and standings for a shop night or an online league. One laptop is enough.")}
    </p>
  </header>
  {#if choices.error || events.error}<p class="notice bad" role="alert">
      {choices.error || events.error}
    </p>{/if}

  {#if events.value?.length}
    <ul class="grid plain">
      {#each events.value as event (event.id)}
        <li>
          <a class="panel event" href="/events/{event.id}">
            <h2>{event.name}</h2>
            <span class="muted small">{event.headline}</span>
            <span class="row">
              {#if event.finished}<span class="chip">{t("Finished")}</span>
              {:else if event.round}<span class="chip good">
                  {t("Round {round}", { round: event.round })}
                </span>
              {:else}<span class="chip info">{t("Taking entries")}</span>{/if}
              {#if event.online}<span class="chip">{t("Online")}</span>{/if}
              <span class="small muted">{t("{count} players", { count: event.players })} {event.date}</span>
            </span>
          </a>
        </li>
      {/each}
    </ul>
  {/if}

  {#if settings && choices.value}
    <form class="panel new" onsubmit={create}>
      <div class="stack">
        <h2>{t("New event")}</h2>
        <SettingsForm bind:settings choices={choices.value} />
      </div>
      <div class="stack">
        <label class="field names">
          <span>{settings.team_up ? t("Teams, one a line, like Ada & Bo") : t("Players, one a line")}</span>
          <textarea
            bind:value={names}
            rows="8"
            disabled={!!sheet}
            placeholder={t("Paste names now, or add them later")}></textarea>
        </label>
        <label class="field">
          <span>{t("Or carry on from a results sheet (CSV)")}</span>
          <input
            type="file"
            accept=".csv,.tsv,.txt"
            onchange={(chosen) => (sheet = chosen.currentTarget.files?.[0])}
          />
        </label>
        <button class="primary large" disabled={busy}><Icon name="trophy" />{t("Create event")}</button>
      </div>
    </form>
  {/if}
</div>

<style>
  .event {
    display: grid;
    gap: 0.4rem;
    height: 100%;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .event:hover {
    border-color: var(--line-strong);
  }
  .new {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
    align-items: start;
    gap: 1rem 2rem;
  }
  @media (max-width: 800px) {
    .new {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
