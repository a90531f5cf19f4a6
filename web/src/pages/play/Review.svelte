<!-- @component The turns of a finished game that cost a side most, as the computer judges them. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { CostlyTurnView } from "$lib/views";
  import type { Table } from "./draft.svelte";

  let { table }: { table: Table } = $props();

  let side = $derived(table.mySeats[0] ?? 0);
  const turns = remote<CostlyTurnView[]>(() => [
    `/api/games/${table.id}/review`,
    { query: { side }, token: table.token },
  ]);
</script>

<div class="stack small" style:--gap="0.5rem">
  <div class="row spread">
    <h3>{t("The costliest turns")}</h3>
    <select aria-label={t("Player")} bind:value={side}>
      {#each table.now?.table.seats ?? [] as { name }, seat (seat)}<option value={seat}>{name}</option>{/each}
    </select>
  </div>
  {#if turns.error}
    <p class="notice bad">{turns.error}</p>
  {:else if turns.busy}
    <p class="muted" role="status">{t("The computer is going over the game…")}</p>
  {:else}
    {#each turns.value ?? [] as { round, step, loss, reason } (step)}
      <div>
        <p class="row spread">
          <a href="/replay/{table.id}?step={step}"><b>{t("Round {number}", { number: round })}</b></a>
          <span class="chip bad">{t("about {points} points", { points: loss })}</span>
        </p>
        <p>{reason}</p>
      </div>
    {:else}
      <p class="muted">{t("The computer finds no turn to improve on.")}</p>
    {/each}
  {/if}
</div>
