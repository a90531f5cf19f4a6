<script lang="ts">
  import { untrack } from "svelte";
  import DeadEnd from "$components/DeadEnd.svelte";
  import Loading from "$components/Loading.svelte";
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
{:else if table.error}<Header /><DeadEnd reason={table.error} href="/games" label={t("My games")} />
{:else if table.now}
  <Header />
  <div class="page">
    <div class="panel stack">
      <h1>{t("The table is set")}</h1>
      <TableNotice {table} />
      <TableMenu {table} />
    </div>
  </div>
{:else}<div class="page"><Loading /></div>
{/if}

<style>
  .page {
    max-width: 42rem;
    margin-top: 4vh;
  }
</style>
