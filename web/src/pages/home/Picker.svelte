<!-- @component A dialog with a search box, for choosing from the library. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";

  interface Props {
    title: string;
    placeholder: string;
    words: string;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, placeholder, words = $bindable(), onclose, children, footer }: Props = $props();
</script>

<dialog {@attach (dialog) => dialog.showModal()} {onclose} aria-label={title}>
  <div class="row spread">
    <h2>{title}</h2>
    <button type="button" class="quiet icon" aria-label={t("Close")} onclick={onclose}>
      <Icon name="close" />
    </button>
  </div>
  <input type="search" bind:value={words} {placeholder} aria-label={t("Search")} autofocus />
  <div class="results">{@render children()}</div>
  {@render footer?.()}
</dialog>

<style>
  dialog[open] {
    --dialog-width: 52rem;
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    height: 44rem;
  }
  .results {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }
</style>
