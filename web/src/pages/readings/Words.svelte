<!-- @component How readings are written, and every word that they may use. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { Word } from "./types";

  const EXAMPLE = `grant(charge)
when(hits, heal(x, 1), timing: after_resolutions)
others([adjacent(x), friendly], adjust(defense, 1))`;

  const found = remote<Word[]>(() => ["/api/readings/words"]);
  let sought = $state("");

  const words = $derived(
    (found.value ?? []).filter((word) =>
      JSON.stringify([word.name, word.kind, word.meaning, word.parts.map((part) => part.takes)])
        .toLowerCase()
        .includes(sought.trim().toLowerCase()),
    ),
  );
</script>

<aside class="panel stack" aria-label={t("The notation")}>
  <h2>{t("The notation")}</h2>
  <p class="small">
    {t(
      "A reading lists effects. Each is a word with its parts in brackets, in order or by name. Square brackets make a list, and x is the character.",
    )}
  </p>
  <pre class="small">{EXAMPLE}</pre>
  <input type="search" aria-label={t("Find a word")} placeholder={t("Find a word")} bind:value={sought} />
  {#if found.error}<p class="notice bad" role="alert">{found.error}</p>{/if}
  <div class="words small">
    {#each words as word (word.name)}
      <details>
        <summary><code>{word.name}</code> <span class="muted">{word.kind}</span></summary>
        <p lang="en">{word.meaning}</p>
        <ul>
          {#each word.parts as part (part.name)}
            <li>
              <code>{part.name}</code>: {part.takes}
              {#if part.default}
                <span class="muted">{t("(if left out: {value})", { value: part.default })}</span>
              {/if}
            </li>
          {/each}
        </ul>
      </details>
    {/each}
  </div>
</aside>

<style>
  h2 {
    font-size: 1.15rem;
  }
  pre {
    margin: 0;
    padding: 0.6rem;
    border-radius: var(--radius);
    background: var(--surface-2);
    white-space: pre-wrap;
  }
  .words {
    max-height: 26rem;
    overflow-y: auto;
  }
  details {
    padding: 0.25rem 0;
    border-bottom: 1px solid var(--line);
  }
</style>
