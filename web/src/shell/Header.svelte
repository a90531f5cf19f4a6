<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import Preferences from "$components/Preferences.svelte";
  import { t } from "$lib/i18n.svelte";
  import { currentPath } from "$lib/router.svelte";
  import { findRoute, NAVIGATION } from "./routes";

  let open = $state(false);

  const here = $derived(findRoute(currentPath())?.route.section ?? currentPath());
  const isHere = (path: string): boolean => here === path || here.startsWith(`${path}/`);
</script>

<header class="chrome no-print">
  <a class="skip" href="#content">{t("Skip to the content")}</a>
  <a class="brand" href="/"><img src="/icon.svg" alt="" width="32" height="32" />Clixhall</a>
  <nav class={{ open }} aria-label={t("Main")}>
    {#each NAVIGATION as route (route.path)}
      <a
        href={route.path}
        aria-current={isHere(route.path) ? "page" : undefined}
        onclick={() => (open = false)}
      >
        {route.title()}
      </a>
    {/each}
  </nav>
  <Preferences />
  <button class="quiet icon menu" aria-label={t("Menu")} aria-expanded={open} onclick={() => (open = !open)}>
    <Icon name="menu" />
  </button>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.25rem;
    padding: 0 max(1rem, calc((100% - var(--page-width)) / 2 + 1.25rem));
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  .skip:not(:focus) {
    position: absolute;
    top: -100px;
  }
  .brand {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    height: var(--header-height);
    margin-right: 1.25rem;
    font: 700 1.6rem var(--display);
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  nav {
    display: flex;
    flex: 1 1 0;
    min-width: 0;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  nav a {
    padding: 0 0.55rem;
    outline-offset: -2px;
    color: var(--muted);
    font-weight: 550;
    line-height: var(--header-height);
    white-space: nowrap;
  }
  nav a:hover,
  nav a[aria-current] {
    color: var(--text);
  }
  nav a[aria-current] {
    box-shadow: inset 0 -3px var(--gold);
  }
  .menu {
    display: none;
  }
  @media (max-width: 1100px) {
    .brand {
      margin-right: auto;
    }
    .menu {
      display: inline-flex;
    }
    nav {
      display: none;
    }
    nav.open {
      display: grid;
      flex-basis: 100%;
      order: 1;
      grid-template-columns: 1fr 1fr;
      padding-bottom: 0.5rem;
    }
  }
</style>
