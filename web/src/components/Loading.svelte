<!-- @component Holds the place of something that is on its way from the server. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";

  /** With `rows`, it has the outline of a list; without, it fills its box. */
  let { rows = 0 }: { rows?: number } = $props();
</script>

<div class={["loading", { list: rows }]} role="img" aria-label={t("Loading…")} aria-busy="true">
  {#each { length: rows }, row (row)}<span></span>{:else}{t("Loading…")}{/each}
</div>

<style>
  .loading {
    display: grid;
    gap: 0.45rem;
    animation: appear 0.4s ease-in;
  }
  .loading:not(.list) {
    place-items: center;
    height: 100%;
    min-height: 12rem;
    color: var(--muted);
  }
  span,
  .loading:not(.list) {
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--line) 45%, transparent);
  }
  span {
    height: 1.5rem;
  }
  /* A quick answer arrives before this shows. */
  @keyframes appear {
    from,
    40% {
      opacity: 0;
    }
  }
</style>
