<!-- What can be done with a table besides playing at it. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { attempt, copyLink } from "$lib/sharing";
  import { site } from "$lib/site.svelte";
  import type { TableConnection } from "./connection.svelte";
  import { practise } from "./start";

  let { table }: { table: TableConnection } = $props();

  const server = site();
  let conceding = $state(false);
  const now = $derived(table.now);
  const seated = $derived(now !== undefined && now.seat !== null);

  function concede(): void {
    conceding = false;
    void attempt(table.concede);
  }
</script>

{#if now}
  <div class="menu">
    <button onclick={() => copyLink(server.link(`/play/${table.id}`))}>
      <Icon name="eye" />{t("Copy a link for spectators")}
    </button>
    {#if seated}
      <button onclick={() => copyLink(server.link(`/play/${table.id}#key=${table.token}`))}>
        <Icon name="link" />{t("Copy my seat's link, for another device")}
      </button>
    {/if}
    {#if now.game}
      <a class="button" href="/replay/{table.id}"><Icon name="trail" />{t("Replay")}</a>
      {#if now.finished || now.table.hints}
        <button onclick={() => attempt(() => practise(table.id, null))} disabled={now.finished}>
          <Icon name="target" />{t("Practise from here")}
        </button>
      {/if}
      <button onclick={() => attempt(() => table.download(`clixhall-${table.id}.json`, "save"))}>
        <Icon name="download" />{t("Download a save")}
      </button>
      <button onclick={() => attempt(() => table.download(`clixhall-${table.id}.yaml`, "situation"))}>
        <Icon name="map" />{t("Export the position")}
      </button>
    {/if}
    {#if seated && now.finished && now.table.policy !== "event"}
      <button onclick={() => attempt(() => table.rematch())}><Icon name="rotate" />{t("Rematch")}</button>
    {:else if seated && conceding}
      <div class="row">
        <button class="danger" onclick={concede}>{t("Yes, give up the game")}</button>
        <button onclick={() => (conceding = false)}>{t("Play on")}</button>
      </div>
    {:else if seated && now.table.status === "running"}
      <button class="danger" onclick={() => (conceding = true)}><Icon name="flag" />{t("Concede")}</button>
    {:else if seated && now.table.status === "waiting"}
      <button class="danger" onclick={concede}><Icon name="close" />{t("Close the table")}</button>
    {/if}
  </div>
{/if}

<style>
  .menu {
    display: grid;
    gap: 0.35rem;
  }
  .menu > :is(button, a) {
    justify-content: start;
    text-align: left;
  }
</style>
