<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Choices, Settings } from "./types";
  import { isLimited, lines, rarityName } from "./words";

  let { settings = $bindable(), choices }: { settings: Settings; choices: Choices } = $props();

  function setJudges(text: string): void {
    settings.judges = lines(text).map((name, index) => ({ name, head: index === 0 }));
  }
</script>

<details>
  <summary>{t("Venue, judges and house rules")}</summary>
  <div class="grid">
    <label class="field"><span>{t("Venue")}</span><input bind:value={settings.venue} /></label>
    <label class="field"><span>{t("Date")}</span><input type="date" bind:value={settings.date} /></label>
    <label class="field"><span>{t("Age group")}</span><input bind:value={settings.age_group} /></label>
    <label class="field">
      <span>{t("Judges, the head judge first")}</span>
      <textarea
        rows="3"
        value={settings.judges.map((judge) => judge.name).join("\n")}
        onchange={(typed) => setJudges(typed.currentTarget.value)}></textarea>
    </label>
    <label class="field">
      <span>{t("The venue's rules")}</span><textarea rows="3" bind:value={settings.venue_rules}></textarea>
    </label>
    <label class="field">
      <span>{t("This event's rules")}</span><textarea rows="3" bind:value={settings.house_rules}></textarea>
    </label>
    <label class="field">
      <span>{t("Appeals for each player")}</span><input
        type="number"
        min="0"
        bind:value={settings.appeal_limit}
        placeholder={t("No limit")}
      />
    </label>
  </div>
  {#each settings.round_rules as rule, index (rule)}
    <div class="row rule">
      <label class="field">
        <span>{t("Round")}</span><input type="number" min="1" max="40" bind:value={rule.round} required />
      </label>
      <label class="field"><span>{t("Fixed map")}</span><input bind:value={rule.map} /></label>
      <label class="field grow"><span>{t("Rule for the round")}</span><input bind:value={rule.text} /></label>
      <button
        type="button"
        class="icon quiet"
        aria-label={t("Remove")}
        onclick={() => settings.round_rules.splice(index, 1)}
      >
        <Icon name="trash" />
      </button>
    </div>
  {/each}
  <button
    type="button"
    onclick={() => settings.round_rules.push({ round: settings.round_rules.length + 1, map: "", text: "" })}
  >
    <Icon name="plus" />{t("Map or rule for one round")}
  </button>
</details>

<details>
  <summary>{t("Legal forces and maps")}</summary>
  <div class="grid">
    <label class="field">
      <span>{t("Rules edition")}</span>
      <select bind:value={settings.rules}>
        {#each choices.editions as edition (edition)}<option>{edition}</option>{/each}
      </select>
    </label>
    <label class="field">
      <span>{t("Barred units, by id")}</span>
      <input
        value={settings.barred.join(" ")}
        onchange={(typed) => (settings.barred = typed.currentTarget.value.split(/[\s,;]+/).filter(Boolean))}
      />
    </label>
  </div>
  <label class="check">
    <input type="checkbox" bind:checked={settings.lists_required} />{t(
      "Written lists are required before round 1",
    )}
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={settings.sponsored} />{t(
      "Sponsored: sets are legal a week after release",
    )}
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={settings.small_maps_only} />{t("24 by 36 inch maps only")}
  </label>
  {#if isLimited(settings)}
    <label class="check">
      <input type="checkbox" bind:checked={settings.event_dials} />{t("Event dials are allowed")}
    </label>
  {/if}
  {#if settings.age === "modern"}
    <label class="check">
      <input
        type="checkbox"
        checked={settings.modern !== null}
        onchange={() => (settings.modern = settings.modern ? null : structuredClone(choices.modern))}
      />
      {t("Replace the Modern Age list of {day}", { day: choices.modern.dated })}
    </label>
    {#if settings.modern}
      <div class="grid">
        <label class="field">
          <span>{t("Modern sets, a name or id a line")}</span>
          <textarea
            rows="8"
            value={settings.modern.sets.join("\n")}
            onchange={(typed) => (settings.modern!.sets = lines(typed.currentTarget.value))}></textarea>
        </label>
        <label class="field">
          <span>{t("The list's date")}</span><input type="date" bind:value={settings.modern.dated} required />
        </label>
        <label class="field">
          <span>{t("Also Marvel and DC sets released after")}</span><input
            type="date"
            bind:value={settings.modern.later_than}
          />
        </label>
      </div>
    {/if}
  {/if}
</details>

<details>
  <summary>{t("Byes, points and reports")}</summary>
  <div class="grid">
    <label class="field">
      <span>{t("The bye goes to")}</span>
      <select bind:value={settings.bye_method}>
        <option value="lowest">{t("The lowest ranked")}</option>
        <option value="random">{t("Someone drawn by lot")}</option>
      </select>
    </label>
    <label class="field">
      <span>{t("Points for a bye")}</span><input
        type="number"
        min="0"
        bind:value={settings.bye_points}
        required
      />
    </label>
  </div>
  <label class="check">
    <input type="checkbox" bind:checked={settings.cap_points} />{t(
      "Count at most the build total from one game",
    )}
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={settings.open_reports} />{t(
      "Players may report results without a link of their own",
    )}
  </label>
</details>

{#if isLimited(settings)}
  <details>
    <summary>{t("Odds of virtual boosters")}</summary>
    <div class="grid odds">
      {#each settings.odds as odds (odds.rarity)}
        <label class="field">
          <span>{rarityName(odds.rarity)}</span><input
            type="number"
            min="0"
            bind:value={odds.weight}
            required
          />
        </label>
      {/each}
    </div>
  </details>
{/if}

<style>
  details {
    padding-top: 0.7rem;
    border-top: 1px solid var(--line);
  }
  .grid {
    --column: 11rem;
    margin-block: 0.75rem;
  }
  .odds {
    --column: 6rem;
  }
  .rule {
    align-items: end;
    margin-bottom: 0.75rem;
  }
  .grow {
    flex: 1 1 10rem;
  }
</style>
