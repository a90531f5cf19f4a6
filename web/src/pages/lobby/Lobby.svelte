<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import TableList from "../../table/TableList.svelte";
</script>

<div class="stack" style:--gap="1.5rem">
  <header class="row spread">
    <div>
      <h1>{t("Lobby")}</h1>
      <p class="muted">{t("Sit down or watch. A name is all you need.")}</p>
    </div>
    <a class="button primary" href="/?opponent=open&listed=1"><Icon name="plus" />{t("Open a table")}</a>
  </header>

  <TableList
    title={t("Open tables")}
    path="/api/lobby"
    status="waiting"
    empty={t("Nobody is waiting for a game. Open a table, and it will be listed here.")}
  >
    {#snippet actions(table)}
      {#if table.my_seats.length}
        <a class="button" href="/play/{table.id}">{t("Back to your table")}</a>
      {:else}
        <a class="button primary" href="/join/{table.id}">{t("Sit down")}</a>
      {/if}
    {/snippet}
  </TableList>

  <TableList
    title={t("Being played")}
    path="/api/lobby"
    status="running"
    empty={t("No public game is being played.")}
  >
    {#snippet actions(table)}
      <a class="button" href="/play/{table.id}">
        {#if table.my_seats.length}{t("Resume")}{:else}<Icon name="eye" />{t("Watch")}{/if}
      </a>
    {/snippet}
  </TableList>
</div>
