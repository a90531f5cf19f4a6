<!-- @component The judge's page. The situation lives in the address, after the `#`, so the page is its own link. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Icon from "$components/Icon.svelte";
  import Modal from "$components/Modal.svelte";
  import { api } from "$lib/api";
  import { History } from "$lib/history.svelte";
  import { t } from "$lib/i18n.svelte";
  import { preferences } from "$lib/preferences.svelte";
  import { remote } from "$lib/remote.svelte";
  import { query } from "$lib/router.svelte";
  import { attempt, copyLink } from "$lib/sharing";
  import { recall, remember } from "$lib/storage";
  import type { MapData } from "$lib/views";
  import { loadTerms } from "../library/terms";
  import MapFinder from "../maps/MapFinder.svelte";
  import { EDITIONS, editions, objectNames } from "../teams/names";
  import FigureForm from "./FigureForm.svelte";
  import Findings from "./Findings.svelte";
  import Position from "./Position.svelte";
  import Source from "./Source.svelte";
  import StepForm from "./StepForm.svelte";
  import Steps from "./Steps.svelte";
  import { freshKey, toggled, toggleObject, withFigure, withoutFigure } from "./situation";
  import type { Ruling, Situation, Step } from "./situation";
  import { squaresOf, withSquare, type Part } from "./steps";

  const onMap = (name: string, rules?: string): Situation => ({ rules, map: { name }, figures: {} });
  const edits = new History(
    onMap(query("map") ?? recall("judged-map", "hall/lantern_square"), query("rules") ?? preferences.rules),
  );
  const terms = loadTerms();

  let tab = $state<"measure" | "play">("measure");
  let tool = $state("move");
  let [actor, target, selected] = $state(["", "", ""]);
  let step = $state<Step>({});
  let aim = $state<Part>("to");
  let showsReach = $state(false);
  let dialog = $state<"map" | "file">();

  const situation = $derived(edits.now);
  const keys = $derived(Object.keys(situation.figures));
  const isPlaying = $derived(tab === "play" && keys.length > 0);
  const ground = remote<MapData>(() =>
    keys.length ? null : ["/api/judge/map", { body: situation.map ?? {} }],
  );
  const asked = remote<Ruling>(() => {
    const body = isPlaying
      ? { situation, figure: actor, target: step.targets?.[0] }
      : { situation: { ...situation, steps: [] }, figure: actor, target };
    return keys.length ? ["/api/judge", { body }] : null;
  });
  const ruling = $derived(asked.value);
  let lastMap: MapData | undefined;
  const map = $derived((lastMap = ruling?.game.map ?? ground.value ?? lastMap));
  const figureOf = (key: string) => ruling?.game.figures.find(({ id }) => id === key);
  const nameOf = (key: string): string => figureOf(key)?.name ?? key;

  function show(next: Situation, pair: (string | null)[] = []): void {
    edits.change(next);
    const [first = "", second = ""] = Object.keys(next.figures);
    [actor, target, step] = [pair[0] ?? next.steps?.[0]?.figure ?? first, pair[1] ?? second, {}];
    [selected, dialog, tab] = [
      target in next.figures ? target : actor,
      undefined,
      next.steps?.length ? "play" : "measure",
    ];
  }

  const change = (changes: Partial<Situation>) => edits.change({ ...situation, ...changes });

  const link = new URLSearchParams(location.hash.slice(1));
  onMount(() => {
    const body = { text: link.get("situation") };
    if (body.text)
      attempt(async () =>
        show((await api<Situation[]>("/api/judge/read", { body }))[0], [
          link.get("figure"),
          link.get("target"),
        ]),
      );
  });
  $effect(() => {
    const state = new URLSearchParams({ situation: JSON.stringify(situation), figure: actor, target });
    if (edits.canUndo || edits.canRedo)
      history.replaceState(null, "", keys.length ? `/judge#${state}` : "/judge");
  });

  function addFigure(at: string): void {
    const [key, isFirst] = [freshKey(situation), !(actor in situation.figures)];
    const side = isFirst || situation.figures[actor].side !== "A" ? "A" : "B";
    edits.change(withFigure(situation, key, { side, at, range: 6 }));
    [selected, tool] = [key, "move"];
    if (isFirst) actor = key;
    else if (!(target in situation.figures)) target = key;
  }

  function tap(at: string, figure: string | undefined): void {
    if (isPlaying)
      step =
        figure && figure !== actor
          ? { ...step, targets: toggled(step.targets, figure) }
          : withSquare(step, aim, at);
    else if (tool in objectNames()) edits.change(toggleObject(situation, tool, at));
    else if (figure) [selected, target] = [figure, figure === actor ? target : figure];
    else if (tool === "ask" && keys.length) target = at;
    else if (tool === "add" || keys.length < 2 || !(selected in situation.figures)) addFigure(at);
    else edits.change(withFigure(situation, selected, { ...situation.figures[selected], at }));
  }

  function addStep(added: Step): void {
    const steps = situation.steps ?? [];
    change({
      steps: [...steps, added],
      active: steps.length ? situation.active : situation.figures[actor]?.side,
    });
    [step, aim] = [{}, "to"];
  }

  function pickMap({ id }: MapData): void {
    remember("judged-map", id);
    show(onMap(id, situation.rules));
  }
</script>

<div class="judge">
  <div class="row head">
    <h1>{t("Judge")}</h1>
    <button class="map" title={t("Choose a map")} onclick={() => (dialog = "map")}>
      <Icon name="map" /><span>{map?.name ?? t("Choose a map")}</span>
    </button>
    <button
      class="icon"
      aria-label={t("Undo")}
      title={t("Undo")}
      disabled={!edits.canUndo}
      onclick={() => edits.undo()}
    >
      <Icon name="undo" />
    </button>
  </div>

  <div class="board">
    {#if map}
      <Position
        {map}
        {ruling}
        selected={isPlaying ? actor : selected}
        targets={isPlaying ? (step.targets ?? []) : [target]}
        marks={isPlaying ? squaresOf(step) : ruling?.line && !figureOf(target) ? [ruling.line.end] : []}
        showsReach={showsReach || isPlaying}
        ontap={tap}
        onedge={isPlaying && aim === "targets" ? (edge) => (step = withSquare(step, aim, edge)) : undefined}
      />
    {/if}
  </div>

  <div class="stack side" aria-busy={asked.busy}>
    {#if asked.error || ground.error}<p class="notice bad" role="alert">{asked.error || ground.error}</p>{/if}
    <section class="panel stack">
      <div class="tabs">
        <button aria-current={!isPlaying} onclick={() => (tab = "measure")}>{t("Measure")}</button>
        <button aria-current={isPlaying} disabled={!keys.length} onclick={() => (tab = "play")}>
          {t("Play it out")}
        </button>
      </div>
      {#if isPlaying && ruling && terms.value}
        <Steps {situation} {ruling} busy={asked.busy} onchange={change} />
        {#if !ruling.roll && ruling.game.phase !== "over"}
          <StepForm bind:step bind:aim bind:actor {ruling} terms={terms.value} onadd={addStep} />
        {/if}
      {:else}
        {#if keys.length < 2 && !ruling?.line}
          <p class="notice">
            {keys.length ? t("Now tap the target's square.") : t("Tap the square of the figure that acts.")}
          </p>
        {:else}
          <div class="pair">
            <select aria-label={t("From")} bind:value={actor}>
              {#each keys as key (key)}<option value={key}>{nameOf(key)} · {figureOf(key)?.at}</option>{/each}
            </select>
            <button
              class="quiet icon"
              aria-label={t("Swap")}
              title={t("Swap")}
              disabled={!keys.includes(target)}
              onclick={() => ([actor, target] = [target, actor])}
            >
              <Icon name="rotate" />
            </button>
            <select aria-label={t("To")} bind:value={target}>
              {#each keys.includes(target) ? keys : [...keys, target] as key (key)}<option value={key}>
                  {[nameOf(key), figureOf(key)?.at].filter(Boolean).join(" · ")}
                </option>{/each}
            </select>
          </div>
        {/if}
        {#if ruling}
          <Findings findings={ruling.findings} />
          <div class="row spread small">
            <select aria-label={t("What a tap does")} bind:value={tool}>
              <option value="move">{t("A tap moves {name}", { name: nameOf(selected) })}</option>
              <option value="ask">{t("A tap asks about a square")}</option>
              <option value="add">{t("A tap adds a figure")}</option>
              {#each Object.entries(objectNames()) as [kind, name] (kind)}<option value={kind}>
                  {t("A tap puts down: {name}", { name })}
                </option>{/each}
            </select>
            <label class="check"><input type="checkbox" bind:checked={showsReach} />{t("Show reach")}</label>
          </div>
        {/if}
      {/if}
    </section>

    {#if !isPlaying && keys.includes(selected) && terms.value}
      <section class="panel stack">
        <h2>{t("Figure {name}", { name: nameOf(selected) })}</h2>
        <FigureForm
          figure={situation.figures[selected]}
          card={ruling?.cards[figureOf(selected)?.card ?? ""]}
          terms={terms.value}
          onchange={(figure) => edits.change(withFigure(situation, selected, figure))}
          onremove={() => show(withoutFigure(situation, selected))}
        />
      </section>
    {/if}

    <div class="row small">
      <select
        aria-label={t("Rules")}
        value={situation.rules ?? "2021"}
        onchange={(event) => change({ rules: event.currentTarget.value })}
      >
        {#each EDITIONS as id (id)}<option value={id}>{editions()[id]}</option>{/each}
      </select>
      <button disabled={!keys.length} onclick={() => copyLink(location.href)}>
        <Icon name="link" />{t("Copy a link")}
      </button>
      <button onclick={() => (dialog = "file")}>{t("Situation file")}</button>
      <button
        disabled={!keys.length}
        onclick={() => show({ rules: situation.rules, map: situation.map, figures: {} })}
      >
        {t("Clear the map")}
      </button>
    </div>
  </div>
</div>

{#if dialog === "map"}
  <Modal title={t("Choose a map")} width="48rem" onclose={() => (dialog = undefined)}>
    <MapFinder onpick={pickMap} />
  </Modal>
{:else if dialog === "file"}
  <Source {situation} onuse={show} onclose={() => (dialog = undefined)} />
{/if}

<style>
  .judge {
    display: grid;
    grid-template: "board head" auto "board side" 1fr / minmax(0, 1fr) 27rem;
    gap: 0.6rem 1rem;
    align-items: start;
    --map-height: calc(100dvh - 6.5rem);
  }
  .head {
    grid-area: head;
    flex-wrap: nowrap;
  }
  .map {
    flex: 1;
    min-width: 0;
  }
  .map span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .board {
    position: sticky;
    top: 1rem;
    grid-area: board;
  }
  .side {
    grid-area: side;
    --gap: 0.6rem;
  }
  .side > .panel:first-of-type {
    padding-top: 0.25rem;
  }
  .pair {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
  }
  @media (max-width: 850px) {
    .judge {
      grid-template: "head" "board" "side" / minmax(0, 1fr);
      --map-height: 62dvh;
    }
    .board {
      position: static;
    }
  }
</style>
