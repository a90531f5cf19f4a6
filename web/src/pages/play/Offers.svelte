<!-- @component A figure's actions, free ones apart. One that it cannot take stays, with the reason. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { OfferView } from "$lib/views";

  interface Props {
    offers: OfferView[];
    chosen?: string;
    /** Leaves out the reasons, to make room. */
    brief?: boolean;
    onchoose: (key: string) => void;
  }

  let { offers, chosen, brief, onchoose }: Props = $props();
</script>

{#each offers as { key, name, summary, free, why_not }, n (key)}
  {#if !brief || !why_not}
    <button
      class={{ free, barred: why_not }}
      data-action={key}
      aria-pressed={key === chosen}
      aria-disabled={why_not ? true : undefined}
      title={why_not || summary}
      onclick={() => onchoose(key)}
    >
      <span>
        {#if n < 9 && !why_not}<kbd>{n + 1}</kbd>{/if}
        {name}
        {#if free}<span class="chip good">{t("free")}</span>{/if}
      </span>
      {#if why_not}<small>{why_not}</small>{/if}
    </button>
  {/if}
{/each}

<style>
  button {
    flex: none;
    flex-direction: column;
    align-items: start;
    gap: 0;
    max-width: 13rem;
    padding: 0.1rem 0.6rem;
    font-size: 0.875rem;
    white-space: nowrap;
  }
  button > * {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  button:not(.free, .barred) + .free {
    margin-left: 0.6rem;
  }
  .barred {
    max-width: 9.5rem;
    border-style: dashed;
    background: none;
    color: var(--muted);
    font-size: 0.8rem;
  }
  small {
    font-size: 0.68rem;
    font-weight: 400;
  }
  kbd {
    color: var(--muted);
    font-size: 0.7rem;
  }
  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
</style>
