<!-- The terms that most events set. The rest are in MoreSettings. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import MoreSettings from "./MoreSettings.svelte";
  import type { Choices, Settings } from "./types";
  import { formatNames, isDrafted, isLimited, isRoyale, limitedTotal } from "./words";

  let { settings = $bindable(), choices }: { settings: Settings; choices: Choices } = $props();

  const royale = $derived(isRoyale(settings));

  function followBoosters(): void {
    if (isLimited(settings)) settings.build_total = limitedTotal(settings.boosters, settings.booster_size);
  }

  function followFormat(): void {
    if (royale) Object.assign(settings, { boosters: 1, pod_size: 4, team_up: false, cut: 0 });
    else if (settings.boosters === 1) settings.boosters = 2;
    if (settings.format === "floor") settings.floor_percent ||= 50;
    followBoosters();
  }
</script>

<div class="fields">
  <label class="field wide">
    <span>{t("Event name")}</span><input bind:value={settings.name} required maxlength="120" />
  </label>
  <label class="field">
    <span>{t("Format")}</span>
    <select bind:value={settings.format} onchange={followFormat}>
      {#each Object.entries(formatNames()) as [format, name] (format)}<option value={format}>
          {name}
        </option>{/each}
    </select>
  </label>
  <label class="field">
    <span>{t("Age")}</span>
    <select bind:value={settings.age}>
      <option value="golden">{t("Golden Age")}</option>
      <option value="modern">{t("Modern Age")}</option>
    </select>
  </label>
  {#if settings.format === "floor"}
    <label class="field">
      <span>{t("Floor set")}</span><input bind:value={settings.floor_set} list="event-sets" required />
    </label>
    <label class="field">
      <span>{t("Floor, in percent")}</span><input
        type="number"
        bind:value={settings.floor_percent}
        min="1"
        max="100"
        required
      />
    </label>
  {/if}
  {#if isLimited(settings)}
    <label class="field">
      <span>{t("Booster set")}</span><input bind:value={settings.booster_set} list="event-sets" />
    </label>
    <label class="field">
      <span>{t("Boosters each")}</span><input
        type="number"
        bind:value={settings.boosters}
        onchange={followBoosters}
        min="1"
        max="12"
        required
      />
    </label>
    <label class="field">
      <span>{t("Figures in a booster")}</span><input
        type="number"
        bind:value={settings.booster_size}
        onchange={followBoosters}
        min="1"
        max="12"
        required
      />
    </label>
  {/if}
  {#if isDrafted(settings)}
    <label class="field">
      <span>{t("Players in a pod")}</span><input
        type="number"
        bind:value={settings.pod_size}
        min="2"
        max={royale ? 4 : 64}
        required
      />
    </label>
  {/if}
  <label class="field">
    <span>{t("Build total")}</span><input type="number" bind:value={settings.build_total} min="1" required />
  </label>
  {#if !royale}
    <label class="field">
      <span>{t("Swiss rounds")}</span><input
        type="number"
        bind:value={settings.rounds}
        min="1"
        max="30"
        required
      />
    </label>
  {/if}
  <label class="field">
    <span>{t("Minutes a round")}</span><input type="number" bind:value={settings.minutes} min="1" required />
  </label>
  {#if !royale}
    <label class="field">
      <span>{t("Championship")}</span>
      <select bind:value={settings.cut}>
        <option value={0}>{t("No cut")}</option>
        {#each [2, 4, 8, 16, 32, 64] as size (size)}<option value={size}>
            {t("Top {size}", { size })}
          </option>{/each}
      </select>
    </label>
  {/if}
</div>
<div class="row switches">
  <label class="check">
    <input type="checkbox" bind:checked={settings.online} />{t("Played at online tables")}
  </label>
  {#if !royale}<label class="check">
      <input type="checkbox" bind:checked={settings.team_up} />{t("Team-Up")}
    </label>{/if}
  <label class="check">
    <input type="checkbox" bind:checked={settings.open_entry} />{t("Players sign up by link")}
  </label>
</div>
<datalist id="event-sets">
  {#each choices.sets as set (set.id)}<option value="{set.name} [{set.id}]"></option>{/each}
</datalist>
<MoreSettings bind:settings {choices} />

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.75rem, 1fr));
    gap: 0.75rem;
  }
  .wide {
    grid-column: span 2;
  }
  .switches {
    column-gap: 1.25rem;
  }
</style>
