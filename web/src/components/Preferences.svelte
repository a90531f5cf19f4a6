<!-- @component The language and the light or dark theme. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { chooseLanguage, language, LANGUAGES, t } from "$lib/i18n.svelte";
  import { recall, remember } from "$lib/storage";
  import Icon from "./Icon.svelte";

  const systemIsDark = new MediaQuery("prefers-color-scheme: dark");
  let theme = $state(recall("theme", ""));
  const dark = $derived(theme ? theme === "dark" : systemIsDark.current);

  $effect.pre(() => {
    document.documentElement.dataset.theme = theme;
  });

  function switchTheme(): void {
    theme = dark ? "light" : "dark";
    remember("theme", theme);
  }
</script>

{#if LANGUAGES.length > 1}
  <select
    aria-label={t("Language")}
    value={language()}
    onchange={(e) => chooseLanguage(e.currentTarget.value)}
  >
    {#each LANGUAGES as code (code)}
      <option value={code} lang={code}>{new Intl.DisplayNames(code, { type: "language" }).of(code)}</option>
    {/each}
  </select>
{/if}
<button class="quiet icon" aria-label={dark ? t("Light theme") : t("Dark theme")} onclick={switchTheme}>
  <Icon name={dark ? "sun" : "moon"} />
</button>

<style>
  select {
    width: auto;
    border-color: transparent;
    text-transform: capitalize;
  }
</style>
