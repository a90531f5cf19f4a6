<script lang="ts">
  import { untrack } from "svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import type { GameView, LogLine } from "$lib/views";
  import Header from "../../shell/Header.svelte";
  import TableMenu from "../../table/TableMenu.svelte";
  import TableNotice from "../../table/TableNotice.svelte";
  import { TableConnection } from "../../table/connection.svelte";
  import Game from "./Game.svelte";

  let { params }: { params: Params } = $props();

  const table = new TableConnection<GameView, LogLine>(untrack(() => params.id));
</script>

{#if table.now?.game}
  <Game {table} game={table.now.game} />
{:else if table.now || table.error}
  <Header />
  <div class="page">
    <div class="panel stack">
      {#if table.error}
        <h1>{t("This game cannot be shown")}</h1>
        <p class="notice bad" role="alert">{table.error}</p>
        <p><a class="button primary" href="/games">{t("My games")}</a></p>
      {:else}
        <h1>{t("The table is set")}</h1>
        <TableNotice {table} />
        <TableMenu {table} />
      {/if}
    </div>
  </div>
{/if}

<style>
  .page {
    max-width: 42rem;
    margin-top: 4vh;
  }
</style>
