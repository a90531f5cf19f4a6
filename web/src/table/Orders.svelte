<!-- Standing orders: which optional powers are asked about, and which answer themselves. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { attempt } from "$lib/sharing";
  import { remember } from "$lib/storage";
  import type { TableConnection } from "./connection.svelte";

  let { table }: { table: TableConnection } = $props();

  const facts = $derived(table.now?.table);
  const choices = $derived({
    matters: t("Ask when it matters"),
    ask: t("Always ask"),
    always: t("Always use"),
    never: t("Never use"),
  });
  const paces = $derived([
    [1500, t("Slow")],
    [700, t("Medium")],
    [250, t("Fast")],
    [0, t("Instant")],
  ] as const);

  const change = (orders: Record<string, unknown>) => attempt(() => table.setOrders(orders));

  function setPace(pace: number): void {
    remember("pace", pace);
    void change({ pace });
  }
</script>

{#if facts && table.now?.seat !== null}
  <div class="stack" style:--gap="0.4rem">
    <details>
      <summary>{t("Standing orders")}</summary>
      {#each facts.orders as { figure, ability, figure_name, ability_name, order } (`${figure} ${ability}`)}
        <label class="order">
          <span><b>{ability_name}</b><br /><span class="muted small">{figure_name}</span></span>
          <select
            value={order}
            onchange={(event) => change({ orders: [{ figure, ability, order: event.currentTarget.value }] })}
          >
            {#each Object.entries(choices) as [value, name] (value)}<option {value}>{name}</option>{/each}
          </select>
        </label>
      {:else}
        {#if facts.round}<p class="muted">{t("None of your figures has a power that interrupts.")}</p>{/if}
      {/each}
    </details>
    <label class="check">
      <input
        type="checkbox"
        checked={facts.ask_everything}
        onchange={(event) => change({ ask_everything: event.currentTarget.checked })}
      />
      {t("Ask me about everything this turn")}
    </label>
    {#if facts.seats.some((seat) => seat.player !== "human")}
      <label class="order">
        <span>{t("The computer's speed")}</span>
        <select value={facts.pace} onchange={(event) => setPace(Number(event.currentTarget.value))}>
          {#each paces as [value, name] (value)}<option {value}>{name}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
{/if}

<style>
  .order {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    line-height: 1.2;
  }
  summary {
    padding-block: 0.5rem;
  }
  details .order {
    margin-bottom: 0.4rem;
  }
  details select {
    flex: none;
  }
</style>
