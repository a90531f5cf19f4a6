<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Force } from "./types";

  let { force, members }: { force: Force; members: string[] } = $props();
</script>

<table>
  <tbody>
    {#each force.units as unit, index (index)}
      <tr>
        <td>
          {unit.name} <span class="muted small">{unit.unit}</span>
          {#if members.length > 1}<span class="chip">{members[unit.squad]}</span>{/if}
        </td>
        <td class="number">{unit.sideline ? t("sideline") : unit.points}</td>
      </tr>
    {/each}
    <tr>
      <th scope="row">
        {t("Total")}
        {#each force.themes as theme (theme)}<span class="chip info">{theme}</span>{/each}
      </th>
      <td class="number"><b>{force.points}</b></td>
    </tr>
  </tbody>
</table>

<style>
  td,
  th {
    padding: 0.25rem 0;
  }
</style>
