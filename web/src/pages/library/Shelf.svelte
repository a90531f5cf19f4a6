<!-- @component The heading and tabs of the library's pages, and the tray of units to compare. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { currentPath } from "$lib/router.svelte";
  import { compared, comparePath, setCompared } from "./comparing.svelte";

  const tabs = $derived({
    "/library": t("Search"),
    "/library/sets": t("Sets"),
    "/library/import": t("Import"),
    "/library/new": t("Type in"),
    "/readings": t("Readings"),
  });
</script>

<div class="head no-print">
  <h1>{t("Library")}</h1>
  <nav class="tabs" aria-label={t("Library")}>
    {#each Object.entries(tabs) as [path, name] (path)}
      <a href={path} aria-current={currentPath() === path ? "page" : undefined}>{name}</a>
    {/each}
  </nav>
</div>

{#if compared().length && currentPath() !== "/library/compare"}
  <div class="tray chrome row no-print">
    <a class="button primary" href={comparePath(compared())}>
      {t("Compare {count} side by side", { count: compared().length })}
    </a>
    <button class="quiet" onclick={() => setCompared([])}>{t("Clear the list")}</button>
  </div>
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0 1.5rem;
    margin-bottom: 1rem;
  }
  nav {
    flex: 1 1 20rem;
  }
  .tray {
    position: fixed;
    right: 1rem;
    bottom: 1rem;
    z-index: 5;
    padding: 0.5rem;
    border-radius: var(--radius-large);
    box-shadow: var(--shadow-high);
  }
</style>
