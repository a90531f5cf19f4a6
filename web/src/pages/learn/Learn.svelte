<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import Icon from "$components/Icon.svelte";
  import Loading from "$components/Loading.svelte";
  import MapView from "$components/MapView.svelte";
  import { language, t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { begin, completed } from "./progress";
  import type { Chapter } from "./types";

  const chapters = remote<Chapter[]>(() => ["/api/learn", { query: { lang: language() } }]);
  const done = completed();
  const course = $derived(chapters.value?.filter(({ kind }) => kind !== "scenario") ?? []);
  const scenarios = $derived(chapters.value?.filter(({ kind }) => kind === "scenario") ?? []);
  const next = $derived(course.find(({ id }) => !done.includes(id)));
</script>

<div class="stack learn">
  <section class="chrome hero">
    <div class="stack">
      <h1>{t("Learn to play")}</h1>
      <p>
        {t(
          "Two teams of heroes meet on a map, and the last one standing wins. Five short lessons teach you how; the game keeps the rules for you.",
        )}
      </p>
    </div>
    {#if next}
      <button class="primary large" onclick={() => begin(next.id)}>
        <Icon name="play" />{next === course[0]
          ? t("Start the first lesson")
          : t("Next: {title}", { title: next.title })}
      </button>
    {/if}
  </section>
  {#if chapters.error}<p class="notice bad" role="alert">
      {chapters.error}
    </p>{:else if !chapters.value}<Loading />{/if}

  <ol class="grid plain course">
    {#each course as { id, kind, title, story }, n (id)}
      <li>
        <button class="panel" onclick={() => begin(id)}>
          <span class={["number", { done: done.includes(id) }]}>
            {#if done.includes(id)}<Icon name="check" label={t("Done")} />{:else if kind === "guided"}<Icon
                name="flag"
              />{:else}{n + 1}{/if}
          </span>
          <b>{title}</b>
          <span class="muted small">{story}</span>
        </button>
      </li>
    {/each}
  </ol>

  {#if scenarios.length}<h2>{t("Scenarios")}</h2>{/if}
  <ul class="grid plain scenarios">
    {#each scenarios as { id, title, story, missing, choices, map, roles } (id)}
      <li class="panel">
        {#if map}<div class="picture"><MapView {map} thumbnail /></div>{/if}
        <div class="stack words">
          <h3>
            {title}
            {#if done.includes(id)}<span class="chip good">{t("Won")}</span>{/if}
          </h3>
          <p class="muted small">{story}</p>
          {#each roles as { name, aim, units }, side (side)}
            <p class="small" title={units.join(", ")}><b>{t("{label}:", { label: name })}</b> {aim}</p>
          {/each}
          {#if choices.length}
            <details class="small">
              <summary>{t("Our choices, where the rulebook is silent")}</summary>
              <ul>
                {#each choices as choice, n (n)}<li>{choice}</li>{/each}
              </ul>
            </details>
          {/if}
          {#if missing}
            <p class="notice warn small">{missing} <a href="/library/import">{t("Import")}</a></p>
          {:else}
            <div class="row small">
              {#each roles as { name }, side (side)}
                <button aria-label={t("Play {name}", { name })} onclick={() => begin(id, side)}>
                  <Disc {side} size={16} />{name}
                </button>
              {/each}
              <button onclick={() => begin(id, null)}>{t("Two players")}</button>
            </div>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
  <p><a href="/reference">{t("Look up any power, keyphrase or team ability")}</a></p>
</div>

<style>
  .hero {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 1rem 2rem;
    padding: min(2rem, 5vw);
    border-radius: var(--radius-large);
  }
  .hero .stack {
    flex: 0 1 36rem;
    --gap: 0.4rem;
  }
  .course {
    --column: 20rem;
  }
  .course button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: start;
    gap: 0.1rem 0.8rem;
    width: 100%;
    height: 100%;
    font-weight: 400;
    text-align: left;
  }
  .course button:hover {
    border-color: var(--accent);
  }
  .course b {
    font: 700 1.3rem var(--display);
  }
  .number {
    display: grid;
    grid-row: span 2;
    place-items: center;
    align-self: start;
    width: 2.6rem;
    height: 2.6rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font: 700 1.4rem var(--display);
  }
  .done {
    background: var(--good-soft);
    color: var(--good);
  }
  .scenarios {
    --column: 30rem;
  }
  .scenarios > li {
    display: flex;
    align-items: start;
    gap: 1rem;
  }
  .picture {
    flex: 0 0 24%;
  }
  .words {
    flex: 1;
    --gap: 0.4rem;
  }
  details ul {
    margin: 0.25rem 0;
    padding-left: 1.1rem;
  }
</style>
