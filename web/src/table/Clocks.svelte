<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { TableConnection } from "./connection.svelte";
  import { clockFace } from "./time";

  const LOW_SECONDS = 60;

  let { table }: { table: TableConnection } = $props();

  let moment = $state(performance.now());
  const facts = $derived(table.now?.table);
  const time = $derived(facts?.time);
  const passed = $derived(facts ? Math.max(0, moment - table.receivedAt) / 1000 : 0);

  $effect(() => {
    if (!time) return;
    const timer = setInterval(() => (moment = performance.now()), 250);
    return () => clearInterval(timer);
  });
</script>

{#if facts && time}
  <span class="clocks">
    <Icon name="clock" />
    {#each time.left as stored, index (index)}
      {const left = $derived(stored - (time.running === index ? passed : 0))}
      <span role="timer" class={{ running: time.running === index, low: left < LOW_SECONDS }}>
        {#if time.kind === "chess"}<Disc side={index} size={14} /><span class="sr-only">
            {facts.seats[index].name}
          </span>{/if}
        {clockFace(left)}
      </span>
    {/each}
    {#if facts.prompt_seconds !== null}
      <span class="chip warn">
        {t("Passes in {seconds} s", { seconds: Math.max(0, Math.ceil(facts.prompt_seconds - passed)) })}
      </span>
    {/if}
  </span>
{/if}

<style>
  .clocks,
  [role="timer"] {
    display: inline-flex;
    align-items: center;
    gap: 0.35rem;
    white-space: nowrap;
  }
  [role="timer"] {
    padding: 0.1rem 0.4rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }
  .running {
    border-color: var(--line-strong);
    color: var(--text);
    font-weight: 700;
  }
  .low {
    color: var(--bad);
  }
  @media (max-width: 860px) {
    .clocks {
      flex-wrap: wrap;
      gap: 0.15rem;
    }
  }
</style>
