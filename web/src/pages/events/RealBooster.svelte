<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";

  let { live }: { live: Live } = $props();

  let player = $state<number>();
  let contents = $state("");

  const most = $derived(live.event.settings.boosters);
  const held = $derived(player ? live.player(player).boosters.length : 0);
  let index = $derived(Math.min(held, most - 1));

  async function enter(submitted: SubmitEvent): Promise<void> {
    submitted.preventDefault();
    if (await live.act({ do: "enter_booster", player, index, contents })) contents = "";
  }
</script>

<form class="panel stack" onsubmit={enter}>
  <h3>{t("Enter a real booster")}</h3>
  <div class="two">
    <label class="field">
      <span>{t("Player")}</span>
      <select bind:value={player} required>
        {#each live.active as one (one.id)}<option value={one.id}>{one.name}</option>{/each}
      </select>
    </label>
    <label class="field">
      <span>{t("Booster")}</span>
      <select bind:value={index}>
        {#each { length: Math.min(held + 1, most) }, number (number)}<option value={number}>
            {number + 1}
          </option>{/each}
      </select>
    </label>
  </div>
  <label class="field">
    <span>{t("Numbers, ids or names; ! marks a faulty dial")}</span>
    <textarea bind:value={contents} rows="3" required placeholder="3 11 18 !27 40"></textarea>
  </label>
  <button>{index < held ? t("Replace the booster") : t("Enter the booster")}</button>
</form>

<style>
  form {
    --gap: 0.6rem;
  }
  .two {
    display: grid;
    grid-template-columns: 2fr 1fr;
    gap: 0.5rem;
  }
</style>
