<!-- @component Sets up a simulation. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import Modal from "$components/Modal.svelte";
  import { api, messageOf } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { prefer, preferences } from "$lib/preferences.svelte";
  import { remote } from "$lib/remote.svelte";
  import { navigate, query } from "$lib/router.svelte";
  import { remember } from "$lib/storage";
  import type { MapData, StartMenu } from "$lib/views";
  import ForcePicker from "../home/ForcePicker.svelte";
  import { forceOf } from "../home/choices";
  import MapFinder from "../maps/MapFinder.svelte";
  import ChosenMap from "./ChosenMap.svelte";
  import { botNames, lastForm, type Form } from "./form";
  import type { Simulation } from "./types";

  /** Last time's choices, with whatever the address asks for. */
  function opening(): Form {
    const found = lastForm();
    for (const side of ["a", "b"] as const) {
      const list = query(side);
      if (list) found[side] = { force: "list", list };
    }
    if (query("a")) [found.maps, found.compare] = [new URLSearchParams(location.search).getAll("map"), false];
    return found;
  }

  const askedRules = query("rules");
  if (askedRules) prefer({ rules: askedRules });

  const form = $state(opening());
  const menu = remote<StartMenu>(() => ["/api/start"]);
  let picking = $state(false);
  let starting = $state(false);
  let refusal = $state("");

  $effect(() => remember("simulation", { ...form, started: "" }));

  function addMap({ id }: MapData): void {
    if (!form.maps.includes(id)) form.maps.push(id);
    picking = false;
  }

  function copyList(): void {
    if (form.compare && form.a.force === "list") form.variant = { ...form.a };
  }

  async function start(): Promise<void> {
    [starting, refusal] = [true, ""];
    const { maps, bots, games, seed, points } = form;
    const forces = {
      a: forceOf(form.a, points),
      b: form.mirror ? "mirror" : forceOf(form.b, points),
      variant: form.compare ? forceOf(form.variant, points) : null,
    };
    try {
      const body = { ...forces, maps, bots, games: games ?? 0, seed: seed ?? 0, rules: preferences.rules };
      const { id } = await api<Simulation>("/api/simulations", { body });
      remember("simulation", { ...form, started: id });
      navigate(`/sim/${id}`);
    } catch (error) {
      refusal = messageOf(error);
    }
    starting = false;
  }
</script>

{#snippet player(side: number)}
  <label class="field">
    <span>{t("Played by")}</span>
    <select bind:value={form.bots[side]}>
      {#each Object.entries(botNames()) as [id, name] (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

<div class="stack" style:--gap="1.25rem">
  <header>
    <h1>{t("Simulator")}</h1>
    <p class="muted">
      {t("How does your team do against that one? The computer plays both sides, many times.")}
    </p>
  </header>

  <div class="columns">
    <section class="panel stack" style:--side="var(--side-0)" aria-label={t("Your team")}>
      <h2>{t("Your team")}</h2>
      <ForcePicker bind:choice={form.a} side={0} points={form.points} />
      {@render player(0)}
      <label class="check">
        <input type="checkbox" bind:checked={form.compare} onchange={copyList} />
        {t("Compare with another version, on the same dice")}
      </label>
      {#if form.compare}<ForcePicker bind:choice={form.variant} side={2} points={form.points} />{/if}
    </section>

    <section class="panel stack" style:--side="var(--side-1)" aria-label={t("The rival")}>
      <h2>{t("The rival")}</h2>
      {#if !form.mirror}<ForcePicker bind:choice={form.b} side={1} points={form.points} />{/if}
      {@render player(1)}
      <label class="check">
        <input type="checkbox" bind:checked={form.mirror} />{t("A mirror of your team")}
      </label>
    </section>

    <section class="panel stack" aria-label={t("The games")}>
      <h2>{t("The games")}</h2>
      <div class="pair">
        <label class="field">
          <span>{t("Games")}</span><input type="number" min="1" bind:value={form.games} />
        </label>
        <label class="field">
          <span>{t("Rules")}</span>
          <select bind:value={() => preferences.rules, (rules) => prefer({ rules })}>
            {#each menu.value?.editions ?? [] as { id, name } (id)}<option value={id}>
                {name}
              </option>{:else}<option value={preferences.rules}>{t("Loading…")}</option>{/each}
          </select>
        </label>
        <label class="field">
          <span>{t("Points")}</span><input type="number" min="50" step="50" bind:value={form.points} />
        </label>
        <label class="field"><span>{t("Seed")}</span><input type="number" bind:value={form.seed} /></label>
      </div>
      <div class="row">
        {#each form.maps as map, n (map)}
          <ChosenMap id={map} onremove={() => form.maps.splice(n, 1)} />
        {:else}
          <span class="muted">{t("A random map for each game.")}</span>
        {/each}
        <button class="quiet" onclick={() => (picking = true)}><Icon name="plus" />{t("Add a map")}</button>
      </div>
      {#if refusal}<p class="notice bad" role="alert">{refusal}</p>{/if}
      <button class="primary large" disabled={starting} onclick={start}>
        <Icon name="play" />{t("Simulate")}
      </button>
    </section>
  </div>
</div>
{#if picking}
  <Modal title={t("Pick a map")} width="56rem" onclose={() => (picking = false)}>
    <MapFinder onpick={addMap} />
  </Modal>
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    align-items: start;
    gap: 1rem;
  }
  section {
    border-top: 4px solid var(--side, var(--gold));
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.75rem;
  }
</style>
