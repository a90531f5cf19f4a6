<script lang="ts">
  import { toasts } from "$lib/toasts.svelte";
</script>

<div class="toasts no-print" role="status">
  {#each toasts as { id, text, tone } (id)}
    <p class="notice {tone}">{text}</p>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 50;
    top: calc(var(--header-height) + 0.5rem);
    right: 0.75rem;
    display: grid;
    gap: 0.5rem;
    max-width: min(22rem, 100vw - 1.5rem);
    pointer-events: none;
  }
  p {
    box-shadow: var(--shadow-high);
  }
</style>
