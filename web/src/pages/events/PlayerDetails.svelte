<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { attempt, copyText } from "$lib/sharing";
  import ForceForm from "./ForceForm.svelte";
  import { keysOf, playerPath } from "./links";
  import type { Live } from "./live.svelte";
  import Qr from "./Qr.svelte";
  import type { Player } from "./types";

  let { live, player }: { live: Live; player: Player } = $props();

  let keys = $state<string[]>([]);
  const limit = $derived(live.event.settings.appeal_limit);

  const rule = (verb: string, more = {}): Promise<boolean> =>
    live.act({ do: verb, player: player.id, ...more });
  const showLinks = (replace: boolean): Promise<void> =>
    attempt(async () => (keys = (await keysOf(live, [player.id], { replace }))[player.id]));
</script>

<section aria-label={player.name}>
  <div class="halves">
    <ForceForm {live} {player} />
    <div class="stack">
      <div class="row fields">
        <label class="field">
          <span>{t("Name")}</span><input
            value={player.name}
            onchange={(edit) => rule("rename", { name: edit.currentTarget.value })}
          />
        </label>
        <label class="field">
          <span>{t("Fixed table")}</span>
          <input
            type="number"
            min="0"
            max="999"
            value={player.fixed_table || ""}
            onchange={(edit) => rule("fix_table", { table: Number(edit.currentTarget.value) })}
          />
        </label>
      </div>
      {#each keys as key, squad (key)}
        {const link = $derived(live.site.link(playerPath(live.id, key)))}
        <div class="row">
          <Qr text={link} />
          <div class="stack link">
            <input
              readonly
              value={link}
              aria-label={t("Link of {player}", { player: player.members[squad] })}
            />
            <button onclick={() => copyText(link)}>
              <Icon name="copy" />{t("Copy for {player}", { player: player.members[squad] })}
            </button>
          </div>
        </div>
      {/each}
      {#if keys.length}
        <button class="quiet" onclick={() => showLinks(true)}>{t("Make a new link, and end the old")}</button>
      {:else}
        <button onclick={() => showLinks(false)}><Icon name="link" />{t("Show their own link")}</button>
      {/if}
      <div class="row">
        <button onclick={() => rule("appeal")}>
          {t("Count an appeal")} <span class="chip">{player.appeals}{limit === null ? "" : `/${limit}`}</span>
        </button>
        {#if player.members.length > 1}<button onclick={() => rule("dispute")}>
            <Icon name="dice" />{t("Roll off a dispute")}
          </button>{/if}
      </div>
      <div class="row">
        <button class="danger" onclick={() => rule("disqualify")}>{t("Disqualify")}</button>
        <button class="danger" onclick={() => rule("eject")}>{t("Eject")}</button>
      </div>
    </div>
  </div>
</section>

<style>
  section {
    padding: 0.25rem 0 1rem;
    --qr: 7.5rem;
  }
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 1.5rem;
    margin-top: 0.5rem;
  }
  .fields > :first-child,
  .link {
    flex: 1;
  }
</style>
