<!-- @component A figure's actions, free ones apart. Those that it cannot take stay, under their reason. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { OfferView } from "$lib/views";

  interface Props {
    offers: OfferView[];
    chosen?: string;
    /** Leaves out those that it cannot take, to make room. */
    brief?: boolean;
    onchoose: (key: string) => void;
  }

  let { offers, chosen, brief, onchoose }: Props = $props();

  const reasons = $derived(new Set(brief ? [] : offers.flatMap(({ why_not }) => why_not || [])));
</script>

{#each offers as { key, name, summary, free, why_not }, n (key)}
  {#if !why_not}
    <button
      class={{ free }}
      data-action={key}
      aria-pressed={key === chosen}
      title={summary}
      onclick={() => onchoose(key)}
    >
      {#if n < 9}<kbd class="shortcut">{n + 1}</kbd>{/if}
      <span class="line">{name}</span>
      {#if free}<span class="chip good">{t("free")}</span>{/if}
    </button>
  {/if}
{/each}
{#each reasons as reason (reason)}
  {const barred = $derived(offers.filter(({ why_not }) => why_not === reason))}
  {const names = $derived(barred.map(({ name }) => name).join(", "))}
  <button
    class="barred"
    aria-disabled="true"
    title="{names}: {reason}"
    onclick={() => onchoose(barred[0].key)}
  >
    <span class="line">{names}</span><small class="line">{reason}</small>
  </button>
{/each}

<style>
  button {
    max-width: 17rem;
    gap: 0.3rem;
    padding: 0.1rem 0.6rem;
    font-size: 0.875rem;
  }
  .line {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .chip {
    padding-inline: 0.35rem;
  }
  .barred {
    flex: 1 1 9rem;
    flex-direction: column;
    align-items: start;
    gap: 0;
    min-width: 0;
    max-width: fit-content;
    border-style: dashed;
    background: none;
    color: var(--muted);
    font-size: 0.8rem;
  }
  small {
    font-size: 0.68rem;
    font-weight: 400;
  }
</style>
