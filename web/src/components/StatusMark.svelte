<!-- @component Says how much of some card text the game enforces. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import Icon from "./Icon.svelte";

  let { status }: { status: string | null } = $props();
</script>

{#if status === "automatic"}
  <span class="chip good"><Icon name="check" size={12} />{t("automatic")}</span>
{:else if status === "partly"}
  <span class="chip warn"><Icon name="half" size={12} />{t("partly automatic")}</span>
{:else if status}
  <span class="chip bad"><Icon name="hand" size={12} />{t("by hand")}</span>
{/if}

<style>
  .chip {
    white-space: nowrap;
  }
</style>
