<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";

  let { page, pages, onturn }: { page: number; pages: number; onturn: (page: number) => void } = $props();
</script>

{#if pages > 1 || page > 1}
  <div class="row">
    <button disabled={page <= 1} onclick={() => onturn(Math.max(1, Math.min(page - 1, pages)))}>
      <Icon name="left" />{t("Previous")}
    </button>
    <span class="muted">{t("Page {page} of {pages}", { page, pages })}</span>
    <button disabled={page >= pages} onclick={() => onturn(page + 1)}>
      {t("Next")}<Icon name="right" />
    </button>
  </div>
{/if}

<style>
  div {
    justify-content: center;
    gap: 0.75rem;
  }
</style>
