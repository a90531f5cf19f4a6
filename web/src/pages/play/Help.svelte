<!-- @component The keys, and what the map's marks mean. -->
<script lang="ts">
  import FigureDisc from "$components/FigureDisc.svelte";
  import Terrain from "$components/Terrain.svelte";
  import type { DrawnMap } from "$components/drawing";
  import { t } from "$lib/i18n.svelte";
  import { prefer, preferences } from "$lib/preferences.svelte";

  const keys = $derived([
    ["← ↑ → ↓", t("Move the square cursor")],
    ["F7", t("Type a square to go to it")],
    ["[ ]", t("Previous or next figure")],
    ["1–9", t("Pick an action or an option")],
    [t("Enter"), t("Pick the cursor's square, or confirm")],
    [t("Esc"), t("Back out")],
    [t("Shift"), t("With a click: a waypoint")],
    ["N", t("Not again this turn")],
    [t("Shift"), t("Held while confirming: ask me about everything")],
    ["U", t("Undo")],
    ["E", t("End turn")],
    ["L", t("Line of fire")],
    ["T", t("Enemy threat")],
    ["?", t("Help")],
  ]);
  const terrain = $derived<[DrawnMap, string][]>([
    [{ rows: ["h"] }, t("Hindering")],
    [{ rows: ["#"] }, t("Blocking")],
    [{ rows: ["w"] }, t("Water")],
    [{ rows: ["."], elevation: ["2"] }, t("Elevated")],
    [{ rows: [".."], walls: [{ edge: "A1-B1" }] }, t("Wall")],
    [{ rows: ["."], indoor: ["i"] }, t("Indoor")],
    [{ rows: ["."], starting: ["A1"] }, t("Starting area")],
    [{ rows: ["s"] }, t("Special")],
  ]);
  const badges = $derived([
    [{ tokens: 2 }, t("Action tokens")],
    [{ health: 0.5 }, t("Dial left")],
    [{ holding: true }, t("Holds an object")],
    [{ affected: true }, t("Under an effect")],
  ] as const);
</script>

<div class="stack small">
  <div class="legend">
    {#each terrain as [map, name] (name)}
      <span><svg viewBox="-0.1 -0.1 1.2 1.2" aria-hidden="true"><Terrain {map} /></svg>{name}</span>
    {/each}
    {#each badges as [badge, name] (name)}
      <span>
        <svg viewBox="-0.1 -0.1 1.2 1.2" aria-hidden="true">
          <FigureDisc name="" side={0} at="A1" {...badge} />
        </svg>{name}
      </span>
    {/each}
  </div>
  <label class="check">
    <input type="checkbox" bind:checked={() => preferences.codes, (codes) => prefer({ codes })} />
    {t("Show the powers' initials on dials")}
  </label>
  <dl>
    {#each keys as [key, meaning] (meaning)}<dt><kbd>{key}</kbd></dt>
      <dd>{meaning}</dd>{/each}
  </dl>
</div>

<style>
  .legend {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.2rem;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }
  svg {
    flex: none;
    width: 1.9rem;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.25rem 0.6rem;
    margin: 0;
    white-space: nowrap;
  }
  dd {
    margin: 0;
    white-space: normal;
  }
</style>
