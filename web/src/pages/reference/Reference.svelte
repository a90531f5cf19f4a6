<!-- @component What every power, keyphrase and team ability does. `#id` in the address picks one out. -->
<script lang="ts">
  import Loading from "$components/Loading.svelte";
  import { address } from "$lib/api";
  import { language, t } from "$lib/i18n.svelte";
  import { preferences } from "$lib/preferences.svelte";
  import { remote } from "$lib/remote.svelte";
  import { navigate, query } from "$lib/router.svelte";
  import { editions } from "../teams/names";

  interface Entry {
    id: string;
    name: string;
    summary: string;
    colour: string;
  }

  interface Reference {
    editions: string[];
    sections: { id: string; title: string; entries: Entry[] }[];
  }

  const rules = $derived(query("rules") ?? preferences.rules);
  const words = $derived(query("q") ?? "");
  const reference = remote<Reference>(() => ["/api/reference", { query: { rules, lang: language() } }]);

  let hash = $state(location.hash);

  const plain = (text: string): string =>
    text
      .normalize("NFD")
      .replace(/[\p{M}.]/gu, "")
      .replace(/[\s/_-]+/g, " ")
      .toLowerCase();

  const sections = $derived.by(() => {
    const terms = plain(words).split(" ");
    return (reference.value?.sections ?? [])
      .map((section) => ({
        ...section,
        entries: section.entries.filter(({ id, name, summary, colour }) => {
          const text = plain([id, name, summary, colour, section.title].join(" "));
          return terms.every((term) => text.includes(term));
        }),
      }))
      .filter(({ entries }) => entries.length);
  });

  /** `passenger:4` is explained by the entry for `passenger:1`. */
  const picked = $derived.by(() => {
    const wanted = hash
      .slice(1)
      .replace("%3A", ":")
      .replace(/^team:/, "");
    const ids = reference.value?.sections.flatMap(({ entries }) => entries.map(({ id }) => id)) ?? [];
    const family = /^(move|target):/.test(wanted) ? wanted : `${wanted.split(":")[0]}:`;
    return ids.find((id) => id === wanted) ?? ids.find((id) => id.startsWith(family));
  });

  const go = (changes: Record<string, string>) =>
    navigate(
      address("/reference", { rules, q: words, ...changes }) + (changes.q === undefined ? hash : (hash = "")),
      { replace: true },
    );
</script>

<svelte:window onhashchange={() => (hash = location.hash)} />

<div class="stack">
  <h1>{t("Reference")}</h1>
  <div class="row bar">
    <input
      type="search"
      aria-label={t("Search the reference")}
      placeholder={t("A power, a team, or words from its rule")}
      value={words}
      oninput={(event) => go({ q: event.currentTarget.value })}
    />
    <select
      aria-label={t("Rules")}
      value={rules}
      onchange={(event) => go({ rules: event.currentTarget.value })}
    >
      {#each reference.value?.editions ?? Object.keys(editions()) as id (id)}<option value={id}>
          {editions()[id] ?? id}
        </option>{/each}
    </select>
  </div>
  {#if reference.error}<p class="notice bad" role="alert">{reference.error}</p>{/if}
  {#if hash.length > 1 && reference.value && !picked}
    <p class="notice warn">
      {t("“{name}” has no effect of its own under these rules.", { name: hash.slice(1, 60) })}
    </p>
  {/if}
  {#each sections as section (section.id)}
    <section class="stack">
      <h2>{section.title}</h2>
      <dl class="grid">
        {#each section.entries as { id, name, summary, colour } (id)}
          <div
            {id}
            class={["panel", { picked: id === picked }]}
            {@attach (entry) => void (id === picked && entry.scrollIntoView({ block: "center" }))}
          >
            <dt>
              {#if colour}<span class="swatch" data-power={colour}></span>{/if}
              <a href="#{id}">{name}</a>
              {#if colour}<a
                  class="small who"
                  href={address("/library", { power: id })}
                  aria-label={t("Figures with {name}", { name })}
                >
                  {t("Figures")}
                </a>{/if}
            </dt>
            <dd class="small">{summary}</dd>
          </div>
        {/each}
      </dl>
    </section>
  {:else}
    {#if reference.value}<p class="empty">
        {t("Nothing fits. Try fewer words, or other rules.")}
      </p>{:else if reference.busy}<Loading />{/if}
  {/each}
</div>

<style>
  .bar {
    position: sticky;
    top: 0;
    flex-wrap: nowrap;
    padding: 0.4rem 0;
    background: var(--bg);
  }
  input {
    flex: 1;
  }
  section {
    --gap: 0.5rem;
  }
  dl {
    gap: 0.5rem;
    margin: 0;
  }
  .panel {
    padding: 0.6rem 0.8rem;
    scroll-margin: 5rem;
  }
  dt {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  dt a:not(.who) {
    flex: 1;
    color: inherit;
    font: 700 1.2rem var(--display);
    text-decoration: none;
  }
  dd {
    margin: 0.2rem 0 0;
  }
  .swatch {
    flex: none;
    width: 1.15rem;
    height: 1.15rem;
    border-radius: 4px;
  }
  .picked {
    outline: 3px solid var(--gold);
  }
</style>
