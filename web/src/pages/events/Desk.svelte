<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "$components/Icon.svelte";
  import { download } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { remote } from "$lib/remote.svelte";
  import { attempt } from "$lib/sharing";
  import BoostersTab from "./BoostersTab.svelte";
  import Bracket from "./Bracket.svelte";
  import Frame from "./Frame.svelte";
  import { Live } from "./live.svelte";
  import LogTab from "./LogTab.svelte";
  import PlayersTab from "./PlayersTab.svelte";
  import RoundsTab from "./RoundsTab.svelte";
  import SettingsTab from "./SettingsTab.svelte";
  import Standings from "./Standings.svelte";
  import type { Choices } from "./types";
  import { hasBoosters, isLimited } from "./words";

  let { params }: { params: Params } = $props();

  const live = new Live(
    untrack(() => params.id),
    "judge",
  );
  const choices = remote<Choices>(() => ["/api/events/choices"]);

  const started = $derived(!!live.loaded?.rounds.length);
  const stage = $derived(
    started ? "rounds" : live.loaded && hasBoosters(live.event) ? "boosters" : "players",
  );
  /** Follows the event from stage to stage, and otherwise stays where the judge put it. */
  let tab: string = $derived(stage);

  const tabs = $derived({
    ...(started && { rounds: t("Rounds") }),
    players: t("Players"),
    ...(live.loaded && isLimited(live.event.settings) && { boosters: t("Boosters") }),
    ...(started && { standings: t("Standings") }),
    settings: t("Announcement"),
    log: t("Log"),
  });

  const save = (sheet: string): Promise<void> =>
    attempt(() =>
      download(`${live.event.settings.name} - ${sheet}.csv`, `${live.path}/sheets/${sheet}.csv`, {
        token: live.key,
      }),
    );
</script>

<Frame {live}>
  {const event = $derived(live.event)}
  <div class="stack desk">
    <header class="row spread">
      <div>
        <h1>{event.settings.name}</h1>
        <p class="muted">{event.headline}</p>
      </div>
      <div class="row">
        <a class="button" href="/events/{live.id}/projector" target="_blank">
          <Icon name="fit" />{t("Projector")}
        </a>
        <a class="button" href="/events/{live.id}/player" target="_blank">
          <Icon name="person" />{t("Players' page")}
        </a>
        <a class="button" href="/events/{live.id}/print"><Icon name="print" />{t("Print")}</a>
      </div>
    </header>
    {#each event.cautions as caution (caution)}<p class="notice warn">{caution}</p>{/each}
    <div class="tabs" role="tablist">
      {#each Object.entries(tabs) as [name, label] (name)}
        <button role="tab" aria-selected={tab === name} onclick={() => (tab = name)}>{label}</button>
      {/each}
    </div>
    {#if tab === "rounds" && started}
      <RoundsTab {live} />
    {:else if tab === "boosters"}
      <BoostersTab {live} />
    {:else if tab === "standings"}
      <div class="columns results">
        <div class="stack">
          {#if event.seeds.length}<section class="panel"><Bracket {live} /></section>{/if}
          <section class="panel"><Standings {live} /></section>
        </div>
        <aside class="panel stack">
          <h3>{t("Export CSV")}</h3>
          <button onclick={() => save("standings")}><Icon name="download" />{t("Standings sheet")}</button>
          <button onclick={() => save("results")}><Icon name="download" />{t("Results sheet")}</button>
          <button onclick={() => save("players")}><Icon name="download" />{t("List of players")}</button>
          <p class="small muted">
            {t("Ties go by points, then the opponents' record, then the opponents' points.")}
          </p>
        </aside>
      </div>
    {:else if tab === "settings"}
      {#if choices.value}<SettingsTab {live} choices={choices.value} />{/if}
    {:else if tab === "log"}
      <LogTab {live} />
    {:else}
      {#if stage === "players" && isLimited(event.settings) && live.active.length > 1}
        <p class="notice row spread">
          {t("Once everyone has entered, hand out the boosters.")}
          <button onclick={() => (tab = "boosters")}>{t("Go to the boosters")}</button>
        </p>
      {/if}
      <PlayersTab {live} />
    {/if}
  </div>
</Frame>

<style>
  h1 {
    overflow-wrap: anywhere;
  }
  .desk :global(.columns) {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 20.5rem;
    align-items: start;
    gap: 1rem;
  }
  @media (max-width: 900px) {
    .desk :global(.columns) {
      grid-template-columns: minmax(0, 1fr);
    }
    header .button {
      padding-inline: 0.4rem;
      font-size: 0.8125rem;
    }
    .desk :global(.columns:not(.results) > aside) {
      order: -1;
    }
  }
</style>
