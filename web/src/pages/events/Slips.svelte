<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import { byTable } from "./seating";
  import type { Round } from "./types";
  import { roundName } from "./words";

  let { live, round }: { live: Live; round: Round } = $props();
</script>

{#each byTable(round).filter((game) => game.table) as game (game.table)}
  <section>
    <header class="row spread">
      <h2>{t("Table {table}", { table: game.table })}</h2>
      <span>{live.event.settings.name} · {roundName(round)}</span>
    </header>
    <table>
      <thead>
        <tr>
          <th>{t("Player")}</th>
          <th class="box">{t("Points")}</th>
          <th class="box">{t("Winner")}</th>
          {#if live.event.condition_limit}<th>{t("Condition")}</th>{/if}
          <th class="box">{t("Drop")}</th>
          <th class="signature">{t("Signature")}</th>
        </tr>
      </thead>
      <tbody>
        {#each game.players as player (player)}
          <tr>
            <th scope="row">{live.name(player)}</th>
            <td></td>
            <td class="box">☐</td>
            {#if live.event.condition_limit}<td></td>{/if}
            <td class="box">☐</td>
            <td></td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/each}

<style>
  section {
    padding: 0.9rem 0 1.3rem;
    border-bottom: 1px dashed var(--line-strong);
    break-inside: avoid;
  }
  table {
    table-layout: fixed;
  }
  tbody :is(td, th) {
    height: 2.5rem;
    border: 1px solid var(--line-strong);
  }
  .box {
    width: 11%;
    text-align: center;
  }
  .signature {
    width: 24%;
  }
</style>
