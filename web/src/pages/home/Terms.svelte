<!-- @component The table's less usual terms. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Choices } from "./choices";

  let { choices = $bindable(), name = $bindable() }: { choices: Choices; name: string } = $props();
</script>

<div class="grid" style:--column="13rem">
  <label class="field">
    <span>{t("Your name")}</span><input bind:value={name} maxlength="40" autocomplete="nickname" />
  </label>
  <label class="field">
    <span>{t("Round limit")}</span>
    <input type="number" min="1" max="200" bind:value={choices.rounds} placeholder={t("No limit")} />
  </label>
  <label class="field">
    <span>{t("Clock")}</span>
    <select bind:value={choices.clock}>
      <option value="">{t("No clock")}</option>
      <option value="round">{t("One for the game")}</option>
      <option value="chess">{t("One for each player")}</option>
    </select>
  </label>
  {#if choices.clock}
    <label class="field">
      <span>{t("Minutes")}</span><input type="number" min="1" bind:value={choices.minutes} />
    </label>
  {/if}
</div>
<div class="row" style:column-gap="1.5rem">
  <label class="check"><input type="checkbox" bind:checked={choices.hints} />{t("Allow hints")}</label>
  <label class="check">
    <input type="checkbox" bind:checked={choices.hideDials} />{t("Hide the rest of opposing dials")}
  </label>
  <label class="check"><input type="checkbox" bind:checked={choices.listed} />{t("List in the lobby")}</label>
  {#if choices.seats.length === 4}
    <label class="check">
      <input type="checkbox" bind:checked={choices.partners} />{t("Seats 1 and 3 against 2 and 4")}
    </label>
  {/if}
</div>
