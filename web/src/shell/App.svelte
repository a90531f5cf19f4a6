<script lang="ts">
  import type { Component } from "svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { currentPath, followHistory, navigate, pageTitle, setTitle } from "$lib/router.svelte";
  import Header from "./Header.svelte";
  import Toasts from "./Toasts.svelte";
  import { findRoute } from "./routes";

  const found = $derived(findRoute(currentPath()));
  const layout = $derived(found?.route.layout);
  const page = $derived(
    found?.route.load() as Promise<{ default: Component<{ params: Params }> }> | undefined,
  );

  $effect.pre(() => {
    void currentPath();
    setTitle("");
  });

  function followLink(event: MouseEvent): void {
    const link = (event.target as Element).closest?.("a[href]");
    const plain = !(event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey);
    if (!(link instanceof HTMLAnchorElement) || !plain || event.defaultPrevented) return;
    if (link.target || link.hasAttribute("download") || link.origin !== location.origin) return;
    if (link.getAttribute("href")!.startsWith("#") || !findRoute(link.pathname)) return;
    event.preventDefault();
    navigate(link.pathname + link.search + link.hash);
  }
</script>

<svelte:window onpopstate={followHistory} onclick={followLink} />
<svelte:head>
  <title>{pageTitle() || found?.route.title() || t("Page not found")} · Clixhall</title>
</svelte:head>

{#if layout !== "bare"}<Header />{/if}
<main id="content" class={{ page: !layout }} tabindex="-1">
  {#if found && page}
    {#key currentPath()}
      {#await page then { default: Page }}
        <Page params={found.params} />
      {:catch}
        <p class="notice bad" role="alert">{t("This page could not be loaded. Reload to try again.")}</p>
      {/await}
    {/key}
  {:else}
    <div class="empty">
      <h1>{t("Page not found")}</h1>
      <a class="button primary" href="/">{t("Start a game")}</a>
    </div>
  {/if}
</main>
{#if !layout}
  <footer class="no-print muted small">
    {t("Clixhall is an unofficial fan project. HeroClix is a trademark of WizKids.")}
  </footer>
{/if}
<Toasts />

<style>
  main {
    flex: 1;
    min-width: 0;
    outline: none;
  }
  footer {
    padding: 1.5rem 1rem;
    text-align: center;
  }
</style>
