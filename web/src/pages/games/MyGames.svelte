<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { api, download, messageOf } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { navigate } from "$lib/router.svelte";
  import { attempt } from "$lib/sharing";
  import { myPace } from "../../table/start";
  import TableList from "../../table/TableList.svelte";
  import type { Keys, Summary } from "../../table/types";

  let picker: HTMLInputElement;
  let problem = $state("");
  let forgetting = $state("");

  async function upload(): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const headers = { "Content-Type": "application/octet-stream" };
      const { id } = await api<Keys>("/api/saves", {
        body: file,
        headers,
        query: { name: file.name, pace: myPace() },
      });
      navigate(`/play/${id}`);
    } catch (error) {
      problem = messageOf(error);
      picker.value = "";
    }
  }

  async function forget(id: string, reload: () => void): Promise<void> {
    await api(`/api/games/${id}/keys`, { method: "DELETE" });
    reload();
  }
</script>

{#snippet actions(table: Summary, reload: () => void)}
  {const finished = $derived(table.status === "finished")}
  <a class={["button", { primary: !finished }]} href="/play/{table.id}">
    {finished ? t("Result") : t("Resume")}
  </a>
  {#if table.status !== "waiting"}
    <a class="button" href="/replay/{table.id}">{t("Replay")}</a>
    <button
      class="icon"
      aria-label={t("Download a save")}
      title={t("Download a save")}
      onclick={() => attempt(() => download(`clixhall-${table.id}.json`, `/api/games/${table.id}/save`))}
    >
      <Icon name="download" />
    </button>
  {/if}
  {#if finished && forgetting === table.id}
    <button class="danger" onclick={() => attempt(() => forget(table.id, reload))}>
      {t("Yes, remove it")}
    </button>
  {:else if finished}
    <button
      class="icon quiet"
      aria-label={t("Remove from my games")}
      title={t("Remove from my games")}
      onclick={() => (forgetting = table.id)}
    >
      <Icon name="trash" />
    </button>
  {/if}
{/snippet}

<div class="stack" style:--gap="1.5rem">
  <header class="row spread">
    <div>
      <h1>{t("My games")}</h1>
      <p class="muted">{t("Every move is saved. These are the games that this browser has a seat in.")}</p>
    </div>
    <button onclick={() => picker.click()}><Icon name="upload" />{t("Open a save")}</button>
    <input hidden type="file" accept=".json,application/json" bind:this={picker} onchange={upload} />
  </header>
  {#if problem}<p class="notice bad" role="alert">{problem}</p>{/if}

  <TableList
    title={t("In play")}
    path="/api/games"
    status="unfinished"
    empty={t("You have no game in play.")}
    {actions}
  >
    {#snippet remedy()}<a class="button primary" href="/">{t("Start a game")}</a>{/snippet}
  </TableList>
  <TableList
    title={t("Finished")}
    path="/api/games"
    status="finished"
    empty={t("Games that you finish are kept here.")}
    {actions}
  />
</div>
