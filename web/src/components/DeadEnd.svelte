<!-- @component Stands for a page that cannot be shown: it says why, and where to go instead. -->
<script lang="ts">
  import Icon from "./Icon.svelte";

  let { reason, href, label }: { reason: string; href: string; label: string } = $props();
</script>

<div class="empty">
  <Icon name="warning" size={44} />
  <p role="alert">{reason}</p>
  <a class="button primary" {href}>{label}</a>
</div>

<style>
  p {
    max-width: 34rem;
    color: var(--text);
    font-size: 1.1rem;
  }
</style>
