<!-- @component A dialog that is open for as long as it is in the page. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "$lib/i18n.svelte";
  import Icon from "./Icon.svelte";

  interface Props {
    title: string;
    width?: string;
    onclose: () => void;
    children: Snippet;
  }

  let { title, width = "34rem", onclose, children }: Props = $props();
</script>

<dialog aria-label={title} style:--dialog-width={width} {onclose} {@attach (dialog) => dialog.showModal()}>
  <div class="stack">
    <div class="heading">
      <h2>{title}</h2>
      <button class="quiet icon" aria-label={t("Close")} onclick={onclose}><Icon name="close" /></button>
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    margin-top: min(8vh, 4rem);
    max-height: 88dvh;
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
</style>
