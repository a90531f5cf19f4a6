<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import { statusName } from "./words";

  let {
    live,
    marked = null,
    brief = false,
  }: { live: Live; marked?: number | null; brief?: boolean } = $props();

  const event = $derived(live.event);
  const final = $derived(event.finished && event.seeds.length > 0);
  const rows = $derived(
    final
      ? event.standings.toSorted(
          (a, b) => event.placings.indexOf(a.player) - event.placings.indexOf(b.player),
        )
      : event.standings,
  );
</script>

<table class={{ brief }} aria-label={t("Standings")}>
  <thead>
    <tr>
      <th class="number">{final ? t("Place") : t("Rank")}</th>
      <th>{t("Player")}</th>
      {#if final && !brief}<th class="number">{t("Swiss rank")}</th>{/if}
      <th class="number">{t("Record")}</th>
      <th class="number">{t("Points")}</th>
      {#if !brief}
        <th class="number">{t("Opp. record")}</th>
        <th class="number">{t("Opp. points")}</th>
      {/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as line, index (line.player)}
      {const player = $derived(live.player(line.player))}
      <tr class={{ marked: line.player === marked, out: player.status !== "active" }}>
        <td class="number rank">{final ? index + 1 : line.rank}</td>
        <th scope="row">
          {player.name}
          {#if player.status !== "active"}<span class="chip">{statusName(player.status)}</span>{/if}
          {#if line.byes && !brief}<span class="chip">{t("bye")}</span>{/if}
        </th>
        {#if final && !brief}<td class="number muted">{line.rank}</td>{/if}
        <td class="number record">{line.wins}–{line.losses}</td>
        <td class="number">{line.points}</td>
        {#if !brief}
          <td class="number muted">{line.opponent_wins}–{line.opponent_losses}</td>
          <td class="number muted">{line.opponent_points}</td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .rank {
    width: 2.5em;
    font: 700 1.25em / 1 var(--display);
  }
  tbody th,
  .record {
    font-weight: 600;
  }
  tbody th {
    overflow-wrap: anywhere;
  }
  td {
    white-space: nowrap;
  }
  thead th {
    overflow-wrap: normal;
  }
  tr {
    break-inside: avoid;
  }
  .marked {
    background: var(--accent-soft);
  }
  .out th {
    color: var(--muted);
  }
  @media (max-width: 600px) {
    th,
    td {
      padding-inline: 0.25rem;
    }
    thead th {
      font-size: 0.62rem;
      letter-spacing: 0;
    }
  }
</style>
