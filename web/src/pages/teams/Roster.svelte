<!-- @component The team being built: its terms, points, members and verdict. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { CardView } from "$lib/views";
  import Extras from "./Extras.svelte";
  import Member from "./Member.svelte";
  import Verdict from "./Verdict.svelte";
  import { EDITIONS, editions } from "./names";
  import type { Check, Draft, FormatRow } from "./types";

  interface Props {
    draft: Draft;
    check: Check | undefined;
    cards: Record<string, CardView | undefined>;
    onopen: (card: CardView) => void;
  }

  let { draft = $bindable(), check, cards, onopen }: Props = $props();

  const formats = remote<FormatRow[]>(() => ["/api/formats"]);
  const spent = $derived(check?.points ?? 0);
  const themes = $derived(check?.themes ?? []);
  const isEmpty = $derived(!draft.entries.length);

  function setTotal({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.checkValidity()) draft.points = input.valueAsNumber;
  }
</script>

<div class="terms">
  <label class="field">
    <span>{t("Team name")}</span><input maxlength="200" bind:value={draft.name} />
  </label>
  <label class="field">
    <span>{t("Build total")}</span>
    <input type="number" required min="1" max="100000" value={draft.points} oninput={setTotal} />
  </label>
  <label class="field">
    <span>{t("Rules")}</span>
    <select bind:value={draft.rules}>
      {#each EDITIONS as id (id)}<option value={id}>{editions()[id]}</option>{/each}
    </select>
  </label>
  <label class="field">
    <span>{t("Format")}</span>
    <select value={draft.format} onchange={(event) => (draft.format = event.currentTarget.value)}>
      <option value="">{t("Any set")}</option>
      {#each formats.value ?? [] as { id, format } (id)}<option value={id}>{format.name}</option>{/each}
      {#if draft.format && !formats.value?.some(({ id }) => id === draft.format)}
        <option value={draft.format}>{t("A shared format")}</option>
      {/if}
    </select>
  </label>
</div>

<div class={["total", { over: spent > draft.points }]}>
  <p class="row spread">
    <b>{spent} / {draft.points}</b>
    {#if check && !isEmpty}
      <span class={["chip", check.legal ? "good" : "bad"]}>
        {check.legal
          ? t("Legal")
          : t("Breaches: {count}", { count: check.problems.length + check.doubts.length })}
      </span>
    {/if}
    <span class="small">
      {spent > draft.points
        ? t("{points} over", { points: spent - draft.points })
        : t("{points} left", { points: draft.points - spent })}
    </span>
  </p>
  <div class="meter"><div style:width="{Math.min(100, (100 * spent) / draft.points)}%"></div></div>
</div>

{#each ["entries", "sideline"] as const as section (section)}
  {#if draft[section].length}
    {#if section === "sideline"}<h3 class="eyebrow">{t("Sideline")}</h3>{/if}
    <ul class="plain" aria-label={section === "entries" ? t("Main force") : t("Sideline")}>
      {#each draft[section] as pick, index (pick)}<Member
          bind:draft
          {section}
          {index}
          {cards}
          {onopen}
        />{/each}
    </ul>
  {/if}
{/each}

{#if isEmpty}
  <p class="empty">{t("Add figures from the search, or paste a list.")}</p>
{:else if check}
  <div class="row small">
    <span class="eyebrow">{t("Theme")}</span>
    {#each draft.theme && !themes.includes(draft.theme) ? [...themes, draft.theme] : themes as theme (theme)}
      <button
        aria-pressed={theme === (draft.theme || themes[0])}
        onclick={() => (draft.theme = draft.theme === theme ? "" : theme)}
      >
        {theme}
      </button>
    {:else}
      <span class="muted">{t("None is open.")}</span>
    {/each}
  </div>
  <Verdict {check} rules={draft.rules} />
{/if}
<Extras bind:draft maps={check?.maps ?? []} />

<style>
  .terms {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0.5rem;
  }
  .total b {
    font: 700 1.8rem / 1.1 var(--display);
  }
  .meter {
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }
  .meter div {
    height: 100%;
    background: var(--accent);
    transition: width 0.2s;
  }
  .over {
    --accent: var(--bad);
    color: var(--bad);
  }
  .empty {
    padding: 1.25rem;
  }
</style>
