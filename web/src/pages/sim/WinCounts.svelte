<!-- @component Wins and losses, for each of some maps or first players. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { WinCount } from "./types";

  const FEW = 8;

  let { title, counts }: { title: string; counts: WinCount[] } = $props();

  let all = $state(false);
</script>

<section class="panel stack">
  <h2>{title}</h2>
  <table>
    <thead><tr><td></td><th class="number">{t("Won")}</th><td></td><th>{t("Lost")}</th></tr></thead>
    <tbody>
      {#each all ? counts : counts.slice(0, FEW) as { name, wins }, n (n)}
        <tr>
          <th scope="row">{name}</th>
          <td class="number">{wins[0]}</td>
          <td class="chart">
            <span class="bars">
              {#each wins as count, side (side)}<span style:flex={count} style:background="var(--side-{side})"
                ></span>{/each}
            </span>
          </td>
          <td>{wins[1]}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if !all && counts.length > FEW}
    <div><button onclick={() => (all = true)}>{t("Show all {count}", { count: counts.length })}</button></div>
  {/if}
</section>

<style>
  section {
    align-self: start;
  }
  .chart {
    width: 35%;
  }
  .bars {
    display: flex;
    gap: 2px;
    height: 0.7rem;
  }
</style>
