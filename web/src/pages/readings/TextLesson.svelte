<!-- @component One text: reword it or write its reading, and see at once what is understood. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import StatusMark from "$components/StatusMark.svelte";
  import { api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { attempt } from "$lib/sharing";
  import { toast } from "$lib/toasts.svelte";
  import type { TextReading, Understood } from "./types";

  interface Props {
    unit: string;
    index: number;
    text: TextReading;
    onchange: () => void;
  }

  let { unit, index, text, onchange }: Props = $props();

  let way = $state<"wording" | "notation" | null>(null);
  let wording = $state("");
  let notation = $state("");

  const path = $derived(`/api/units/${encodeURIComponent(unit)}/readings/${index}`);
  const tried = remote<Understood>(
    () => way && [`${path}/try`, { body: way === "wording" ? { wording } : { notation } }],
    200,
  );
  const trial = $derived(tried.value);
  const isReady = $derived(!tried.busy && !tried.error && !!trial?.notation && !trial.problem);

  function begin(): void {
    wording = text.text;
    notation = text.notation;
    way = text.origin === "grammar" ? "wording" : "notation";
  }

  function toNotation(): void {
    if (way === "wording" && trial?.notation) notation = trial.notation;
    way = "notation";
  }

  async function save(): Promise<void> {
    await api(path, { method: "PUT", body: { notation: way === "wording" ? trial?.notation : notation } });
    toast(t("Saved. New games use it for every card with these words."));
    way = null;
    onchange();
  }

  async function remove(): Promise<void> {
    await api(`/api/readings/${text.digest}`, { method: "DELETE" });
    onchange();
  }
</script>

{#snippet understood(shown: Understood)}
  {#if shown.problem}
    <p class="notice bad">{shown.problem}</p>
  {:else}
    <p><StatusMark status={shown.status} /> {shown.english}</p>
    {#if shown.status !== "by_hand" || way}
      {#each shown.unread as clause, n (n)}
        <p class="small muted">{t("Not understood: {clause}", { clause })}</p>
      {/each}
    {/if}
  {/if}
{/snippet}

<section class="panel stack" aria-label={text.name || t("Card text")}>
  <div class="row spread">
    <h2>{text.name || t("Card text")}</h2>
    {#if text.origin !== "grammar"}
      <span class="chip">{text.origin === "own" ? t("your reading") : t("shipped reading")}</span>
    {/if}
  </div>
  <blockquote>{text.text}</blockquote>
  {#if way}
    <div class="tabs" role="tablist">
      <button role="tab" aria-selected={way === "wording"} onclick={() => (way = "wording")}>
        {t("Reword it")}
      </button>
      <button role="tab" aria-selected={way === "notation"} onclick={toNotation}>
        {t("Write its reading")}
      </button>
    </div>
    {#if way === "wording"}
      <p class="small muted">
        {t("Say the same thing in short, plain sentences, as other cards do. Only the meaning is saved.")}
      </p>
      <textarea rows="5" aria-label={t("Your wording")} bind:value={wording}></textarea>
    {:else}
      <textarea
        class="notation"
        rows={Math.min(24, Math.max(6, notation.split("\n").length + 1))}
        spellcheck="false"
        autocapitalize="off"
        aria-label={t("Reading")}
        placeholder="grant(charge)"
        bind:value={notation}></textarea>
    {/if}
    <div class="stack" role="status" style:--gap="0.4rem">
      {#if tried.error}
        <p class="notice bad">{tried.error}</p>
      {:else if trial}
        {@render understood(trial)}
      {/if}
    </div>
    <div class="row">
      <button class="primary" disabled={!isReady} onclick={() => attempt(save)}>
        {t("It means this: save")}
      </button>
      <button onclick={() => (way = null)}>{t("Cancel")}</button>
    </div>
  {:else}
    {@render understood(text)}
    <div class="row">
      <button class={{ primary: text.status !== "automatic" }} onclick={begin}>
        <Icon name="edit" />{text.status === "automatic" ? t("Correct it") : t("Teach it")}
      </button>
      {#if text.origin === "own"}
        <button onclick={() => attempt(remove)}><Icon name="trash" />{t("Remove my reading")}</button>
      {/if}
    </div>
  {/if}
</section>

<style>
  h2 {
    font-size: 1.15rem;
  }
  blockquote {
    margin: 0;
    padding-left: 0.75rem;
    border-left: 3px solid var(--line-strong);
    overflow-wrap: anywhere;
  }
  textarea {
    width: 100%;
  }
  .notation {
    font-family: var(--mono);
    font-size: 0.85rem;
  }
</style>
