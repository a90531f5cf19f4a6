<!-- A table in a list: who sits there, on what terms, and how it stands. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { ago } from "./time";
  import type { Summary } from "./types";

  let { table, children }: { table: Summary; children?: Snippet } = $props();

  const myTurn = $derived(table.waiting_for !== null && table.my_seats.includes(table.waiting_for));
</script>

<article class={["panel stack", { mine: myTurn }]} style:--gap="0.6rem">
  <header class="row spread">
    <h3>{table.map || t("Map to be chosen")}</h3>
    {#if table.status === "waiting"}
      <span class="chip info">{t("Waiting for players")}</span>
    {:else if table.status !== "running"}
      <span class="chip">{t("Finished")}</span>
    {:else if myTurn}
      <span class="chip warn">{t("Your turn")}</span>
    {:else}
      <span class="chip good">
        {table.round ? t("Round {number}", { number: table.round }) : t("Setting up")}
      </span>
    {/if}
  </header>
  <ol class="plain">
    {#each table.seats as seat, index (index)}
      <li style:border-color="var(--side-{index})">
        <Icon name={seat.player === "human" ? "person" : "computer"} />
        <span class="who">
          {#if seat.open}<i>{t("Open seat")}</i>{:else}<b><bdi>{seat.name}</bdi></b>{/if}
          <span class="muted small"><bdi>{seat.force || t("Brings a force")}</bdi></span>
        </span>
        {#if table.winners.includes(index)}<Icon name="trophy" label={t("Winner")} />{/if}
        {#if table.round}<b class="number">{table.scores[index]}</b>{/if}
      </li>
    {/each}
  </ol>
  <p class="muted small">
    {t("{points} points, {rules} rules", { points: table.points, rules: table.rules })} ·
    {#if !table.clock}
      {t("no clock")}
    {:else if table.clock.kind === "chess"}
      {t("{minutes} minutes each", { minutes: table.clock.minutes })}
    {:else}
      {t("{minutes} minutes in all", { minutes: table.clock.minutes })}
    {/if}
    · {ago(table.updated)}
  </p>
  {#if children}<footer class="row">{@render children()}</footer>{/if}
</article>

<style>
  .mine {
    border-color: var(--gold);
    outline: 1px solid var(--gold);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    margin-block: 0.3rem;
    padding-left: 0.5rem;
    border-left: 4px solid;
  }
  .who {
    display: grid;
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  footer {
    margin-top: auto;
  }
</style>
