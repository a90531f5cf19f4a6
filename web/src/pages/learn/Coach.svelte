<!-- @component What to do next in a lesson, the guided game or a scenario. It stands on the play screen. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { begin, complete } from "./progress";
  import type { Coaching } from "./types";

  let { game, seq, finished }: { game: string; seq: number; finished: boolean } = $props();

  const coaching = remote<Coaching | null>(() => [`/api/games/${game}/coaching`, { query: { seq } }]);
  const now = $derived(coaching.value);

  $effect(() => {
    if (now?.completed) complete(now.id);
  });
</script>

{#if now}
  <section
    class="coach"
    aria-label={t("Coach")}
    data-stage={finished && now.kind === "lesson" ? "over" : undefined}
  >
    <p class="eyebrow row spread">
      <span><Icon name={now.completed ? "trophy" : "bulb"} size={14} /> {now.title}</span>
      {#if now.steps > 1 && !finished}
        <span>{t("Step {step} of {steps}", { step: now.step + 1, steps: now.steps })}</span>
      {/if}
    </p>
    <p aria-live="polite">{now.advice}</p>
    {#if finished}
      <div class="row">
        {#if now.next}
          {const next = $derived(now.next)}
          <button class="primary" onclick={() => begin(next.id)}>
            {t("Next: {title}", { title: next.name })}
          </button>
        {/if}
        {#if now.kind === "guided"}
          <a class="button" href="/library">{t("Look up a figure")}</a>
          <a class="button" href="/?opponent=open">{t("Invite a friend")}</a>
        {/if}
        <a class="button" href="/learn">{t("All lessons")}</a>
      </div>
    {/if}
  </section>
{/if}

<style>
  .coach {
    display: grid;
    flex: none;
    gap: 0.3rem;
    padding: 0.55rem 0.8rem;
    border-left: 4px solid var(--gold);
    background: var(--warn-soft);
    color: var(--text);
    font-size: 0.9rem;
  }
</style>
