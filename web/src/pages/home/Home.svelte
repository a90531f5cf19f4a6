<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import Loading from "$components/Loading.svelte";
  import MapView from "$components/MapView.svelte";
  import Modal from "$components/Modal.svelte";
  import { messageOf } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { prefer, preferences } from "$lib/preferences.svelte";
  import { remote } from "$lib/remote.svelte";
  import { query } from "$lib/router.svelte";
  import { recall, remember } from "$lib/storage";
  import type { MapData, StartMenu } from "$lib/views";
  import { myName, rememberName, startGame } from "../../table/start";
  import MapFinder from "../maps/MapFinder.svelte";
  import Banner from "./Banner.svelte";
  import Seat from "./Seat.svelte";
  import Terms from "./Terms.svelte";
  import { firstChoices, hasBoss, requestOf, type Choices } from "./choices";

  const MOST_SEATS = 4;

  /** Last time's choices, with whatever the address asks for. */
  function opening(): Choices {
    const found = { ...firstChoices(), ...recall("choices", {}) };
    if (!hasBoss(found) || query("rival") || query("rules")) found.seats[1] ??= firstChoices().seats[1];
    for (const [seat, list] of [query("force"), query("rival")].entries()) {
      if (list) Object.assign(found.seats[seat], { force: "list", list });
    }
    if (query("rules")) found.scenario = "";
    if (query("opponent") === "open") found.seats[1] = { player: "open", force: "theirs", list: "" };
    found.map = query("map") ?? found.map;
    found.points = Number(query("points")) || found.points;
    found.listed = query("listed") === "1";
    return found;
  }

  const askedRules = query("rules");
  if (askedRules) prefer({ rules: askedRules });

  let choices = $state(opening());
  let name = $state(myName());
  let picking = $state(false);
  let starting = $state(false);
  let refusal = $state("");

  const menu = remote<StartMenu>(() => ["/api/start"]);
  const chosen = remote<{ map: MapData }>(() =>
    choices.map === "random"
      ? null
      : [`/api/maps/${choices.map.split("/").map(encodeURIComponent).join("/")}`],
  );
  const map = $derived(chosen.error ? undefined : chosen.value?.map);
  const scenario = $derived(menu.value?.scenarios.find(({ id }) => id === choices.scenario));
  const maps = $derived(menu.value?.maps ?? []);

  $effect(() => remember("choices", choices));

  async function start(): Promise<void> {
    [starting, refusal] = [true, ""];
    rememberName(name);
    try {
      await startGame(requestOf(choices, preferences.rules, name.trim()));
    } catch (error) {
      refusal = messageOf(error);
    }
    starting = false;
  }

  function pickRules(id: string): void {
    choices.scenario = menu.value?.scenarios.some((each) => each.id === id) ? id : "";
    if (!choices.scenario) prefer({ rules: id });
    if (!hasBoss(choices) && choices.seats.length < 2) choices.seats.push(firstChoices().seats[1]);
  }

  function pickMap({ id }: MapData): void {
    choices.map = id;
    picking = false;
  }
</script>

<Banner imported={menu.value?.imported} />
<div class="page stack">
  {#if menu.error}<p class="notice bad" role="alert">{menu.error}</p>{/if}
  <div class="table">
    {#each choices.seats, side (side)}
      <Seat
        bind:seat={choices.seats[side]}
        {side}
        points={choices.points}
        onremove={side > (hasBoss(choices) ? 0 : 1) ? () => choices.seats.splice(side, 1) : undefined}
      />
    {/each}
    <section class="panel stack place" aria-label={t("Map")}>
      <div class="picture">
        {#if map}
          <MapView {map} thumbnail turn={map.height > map.width ? 1 : 0} />
        {:else if chosen.error}
          <p class="notice warn">{chosen.error}</p>
        {:else if choices.map === "random"}
          <p class="empty">
            <Icon name="map" size={56} />{t("Any map of the library, drawn when the game starts.")}
          </p>
        {:else}<Loading />
        {/if}
      </div>
      <div class="choose">
        <select aria-label={t("Map")} bind:value={choices.map}>
          {#each maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
          {#if choices.map !== "random" && !maps.some(({ id }) => id === choices.map)}
            <option value={choices.map}>{map?.name ?? (chosen.error ? choices.map : t("Loading…"))}</option>
          {/if}
          <option value="random">{t("A random map")}</option>
        </select>
        <button onclick={() => (picking = true)}><Icon name="search" />{t("All maps")}</button>
      </div>
      <div class="choose">
        <label class="field">
          <span>{t("Rules")}</span>
          <select bind:value={() => choices.scenario || preferences.rules, pickRules}>
            {#each menu.value?.editions ?? [] as { id, name } (id)}<option value={id}>
                {name}
              </option>{:else}<option value={choices.scenario || preferences.rules}>
                {t("Loading…")}
              </option>{/each}
            <optgroup label={t("Scenarios")}>
              {#each menu.value?.scenarios ?? [] as { id, name } (id)}<option value={id}>
                  {name}
                </option>{/each}
            </optgroup>
          </select>
        </label>
        <label class="field points">
          <span>{t("Points")}</span>
          <input type="number" min="50" step="50" bind:value={choices.points} />
        </label>
      </div>
      {#if scenario}<p class="muted small">{scenario.summary}</p>{/if}
      {#if hasBoss(choices)}
        <div class="choose">
          <label class="field">
            <span>{t("Its dials")}</span>
            <select bind:value={choices.dials}>
              {#each [1, 2, 3] as n (n)}<option value={n}>{n}</option>{/each}
            </select>
          </label>
          {#if choices.scenario === "galactus"}
            <label class="field points">
              <span>{t("Timer")}</span>
              <select bind:value={choices.timer}>
                {#each [20, 15, 10] as n (n)}<option value={n}>{n}</option>{/each}
              </select>
            </label>
          {/if}
        </div>
      {/if}
      {#if refusal}<p class="notice bad" role="alert">{refusal}</p>{/if}
      <button class="primary large" disabled={starting} onclick={start}>
        <Icon name="play" />{t("Start the game")}
      </button>
    </section>
  </div>
  <details class="panel">
    <summary>{t("More players, clocks and other terms")}</summary>
    <div class="stack terms">
      <Terms bind:choices bind:name />
      <div>
        <button
          disabled={choices.seats.length >= MOST_SEATS}
          onclick={() => choices.seats.push({ player: "quick", force: "random", list: "" })}
        >
          <Icon name="plus" />{t("Add a seat")}
        </button>
      </div>
    </div>
  </details>
</div>
{#if picking}<Modal title={t("Pick a map")} width="56rem" onclose={() => (picking = false)}>
    <MapFinder onpick={pickMap} />
  </Modal>{/if}

<style>
  .page {
    position: relative;
    margin-top: -3.75rem;
  }
  .table {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.15fr) minmax(0, 1fr);
    gap: 1rem;
  }
  .place {
    --gap: 0.6rem;
    grid-area: 1 / 2;
  }
  .picture {
    display: grid;
    grid-template-rows: minmax(0, 1fr);
    align-items: center;
    height: 15.5rem;
    filter: drop-shadow(0 3px 5px rgb(0 0 0 / 0.25));
  }
  .choose {
    display: flex;
    gap: 0.5rem;
  }
  .choose > :first-child {
    flex: 1;
  }
  .points {
    width: 6.5rem;
  }
  .terms {
    margin-top: 0.8rem;
  }
  @media (max-width: 860px) {
    .table {
      grid-template-columns: minmax(0, 1fr);
    }
    .place {
      grid-area: auto;
    }
    .page {
      margin-top: -3rem;
      padding-bottom: 5rem;
    }
    .large,
    .place > .bad {
      position: fixed;
      z-index: 2;
      inset: auto 0.75rem 0.75rem;
      box-shadow: var(--shadow-high);
    }
    .place > .bad {
      bottom: 4.25rem;
    }
  }
</style>
