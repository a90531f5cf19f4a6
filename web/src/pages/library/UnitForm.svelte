<!-- @component Every field of a unit. `preview` is the server's reading of it, a moment behind. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { slotNames } from "$components/dials";
  import { t } from "$lib/i18n.svelte";
  import type { CardView } from "$lib/views";
  import Choices from "./Choices.svelte";
  import DialEditor from "./DialEditor.svelte";
  import TextEditor from "./TextEditor.svelte";
  import { blankUnit, hasDial, SLOTS, typedList, type Source } from "./source";
  import type { Terms } from "./terms";

  interface Props {
    unit: Source;
    terms: Terms;
    preview: CardView | undefined;
    /** Its set and number are settled. */
    placed: boolean;
  }

  let { unit = $bindable(), terms, preview, placed }: Props = $props();

  let points = $state(unit.point_values.join(" / "));
  let keywords = $state(unit.keywords.join(", "));

  /** The server leaves out a text with neither name nor words. */
  const kept = $derived(unit.special_powers.filter((text) => text.description.trim() || text.name?.trim()));

  function changeType(): void {
    if (hasDial(unit.type) && !unit.dial.length) unit.dial = blankUnit().dial;
  }
</script>

<section class="panel fields" aria-label={t("Card")}>
  <label class="field wide">
    <span>{t("Name")}</span><input required maxlength="200" bind:value={unit.name} />
  </label>
  <label class="field wide">
    <span>{t("Kind of card")}</span>
    <select bind:value={unit.type} onchange={changeType}>
      {#each terms.types as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <label class="field">
    <span>{t("Set code")}</span><input required maxlength="20" disabled={placed} bind:value={unit.set_id} />
  </label>
  <label class="field">
    <span>{t("Number")}</span><input
      required
      maxlength="20"
      placeholder="001"
      disabled={placed}
      bind:value={unit.collector_number}
    />
  </label>
  <label class="field wide">
    <span>{t("Points, one for each starting line")}</span>
    <input
      placeholder="100 / 50"
      bind:value={points}
      oninput={(event) => (unit.point_values = typedList(event.currentTarget.value, /[,;/\s]/))}
    />
  </label>
  <label class="field wide">
    <span>{t("Keywords, with commas between")}</span>
    <input
      bind:value={keywords}
      oninput={(event) => (unit.keywords = typedList(event.currentTarget.value))}
    />
  </label>
  <div class="wide">
    <Choices label={t("Properties")} options={terms.properties} bind:chosen={unit.properties} />
  </div>
  {#if unit.type === "object" || unit.type === "equipment"}
    <label class="field wide">
      <span>{t("Weight")}</span>
      <select bind:value={unit.object_size}>
        <option value="light">{t("Light")}</option>
        <option value="heavy">{t("Heavy")}</option>
        <option value="ultra_light">{t("Ultra light")}</option>
        <option value="ultra_heavy">{t("Ultra heavy")}</option>
        <option value="immobile">{t("Immobile")}</option>
      </select>
    </label>
    <div class="wide">
      <Choices
        label={t("Keyphrases")}
        options={terms.object_keyphrases}
        bind:chosen={unit.object_keyphrases}
      />
    </div>
  {/if}
  {#if unit.type === "event_dial" || unit.type === "object"}
    {const detail = $derived(unit.type === "object" ? "continual" : "red_line")}
    <label class="check wide">
      <input type="checkbox" bind:checked={() => !!unit[detail], (on) => (unit[detail] = on ? "yes" : "")} />
      {unit.type === "object" ? t("Its text works while it is held") : t("It stops on its last click")}
    </label>
  {/if}
</section>

{#if hasDial(unit.type)}
  <section class="panel stack">
    <h2>{t("Dial")}</h2>
    <DialEditor bind:dial={unit.dial} {terms} />
    <div class="fields">
      {#each SLOTS as slot, n (slot)}
        <label class="field">
          <span>{t("{value} symbol", { value: slotNames()[n] })}</span>
          <select bind:value={unit[`${slot}_type`]}>
            {#each terms.symbols[slot] as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/each}
      <label class="field">
        <span>{t("Range")}</span><input type="number" min="0" max="99" bind:value={unit.unit_range} />
      </label>
      <label class="field">
        <span>{t("Targets")}</span><input type="number" min="1" max="9" bind:value={unit.targets} />
      </label>
      <label class="field">
        <span>{t("Base")}</span>
        <select bind:value={unit.dimensions}>
          {#each ["1x1", "1x2", "2x2", "2x4", "3x6"] as base (base)}<option>{base}</option>{/each}
        </select>
      </label>
      <label class="field"><span>{t("Real name")}</span><input bind:value={unit.real_name} /></label>
      <div class="wide">
        <Choices
          label={t("Improved Movement")}
          options={terms.movement}
          bind:chosen={unit.improved_movement}
        />
      </div>
      <div class="wide">
        <Choices
          label={t("Improved Targeting")}
          options={terms.targeting}
          bind:chosen={unit.improved_targeting}
        />
      </div>
      <div class="wide">
        <Choices label={t("Team abilities")} options={terms.teams} bind:chosen={unit.team_abilities} />
      </div>
      <div class="wide">
        <Choices
          label={t("Keyphrases")}
          options={terms.figure_keyphrases}
          bind:chosen={unit.object_keyphrases}
        />
      </div>
    </div>
  </section>
{/if}

<section class="panel stack">
  <h2>{t("Traits and special powers")}</h2>
  {#if unit.type === "feat"}
    <p class="muted small">
      {t("If a feat has a prerequisite, give it as the first text, and the effect as the second.")}
    </p>
  {:else if unit.type === "event_dial"}
    <p class="muted small">{t("Give one text for each click of the dial.")}</p>
  {/if}
  {#each unit.special_powers as text, n (text)}
    <TextEditor
      bind:text={unit.special_powers[n]}
      compiled={preview?.texts[kept.indexOf(text)]}
      onremove={() => unit.special_powers.splice(n, 1)}
    />
  {/each}
  <div>
    <button
      type="button"
      onclick={() =>
        unit.special_powers.push({
          type: unit.type === "equipment" ? "equipment" : "trait",
          description: "",
        })}
    >
      <Icon name="plus" />{t("Add a text")}
    </button>
  </div>
</section>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.75rem;
  }
  .wide {
    grid-column: span 2;
  }
  @media (max-width: 600px) {
    .fields {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
