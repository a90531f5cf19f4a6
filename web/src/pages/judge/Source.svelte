<!-- @component A situation as a file: to read, change, save, or replace with one that is opened. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Icon from "$components/Icon.svelte";
  import Modal from "$components/Modal.svelte";
  import { api, messageOf } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { readText, saveText } from "$lib/sharing";
  import type { Situation } from "./situation";

  let {
    situation,
    onuse,
    onclose,
  }: { situation: Situation; onuse: (situation: Situation) => void; onclose: () => void } = $props();

  let text = $state("");
  let refusal = $state("");
  let several = $state.raw<Situation[]>([]);

  const refuse = (error: unknown) => (refusal = messageOf(error));

  onMount(() => {
    if (Object.keys(situation.figures).length)
      api<{ text: string }>("/api/judge/write", { body: situation }).then(
        (file) => (text ||= file.text),
        refuse,
      );
  });

  async function use(): Promise<void> {
    refusal = "";
    several = await api<Situation[]>("/api/judge/read", { body: { text } });
    if (several.length === 1) onuse(several[0]);
  }

  async function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    if (!input.files?.[0]) return;
    text = await readText(input.files[0]);
    await use();
  }
</script>

<Modal title={t("Situation file")} width="42rem" {onclose}>
  <textarea rows="14" spellcheck="false" aria-label={t("Situation file")} bind:value={text}></textarea>
  {#if refusal}<p class="notice bad" role="alert">{refusal}</p>{/if}
  {#if several.length > 1}
    <select
      aria-label={t("Which situation?")}
      onchange={(event) => onuse(several[Number(event.currentTarget.value)])}
    >
      <option value="">{t("Which situation?")}</option>
      {#each several as { title }, n (n)}<option value={n}>{title ?? n + 1}</option>{/each}
    </select>
  {/if}
  <div class="row">
    <button class="primary" disabled={!text.trim()} onclick={() => use().catch(refuse)}>
      {t("Show it on the map")}
    </button>
    <button disabled={!text.trim()} onclick={() => saveText(situation.title ?? "situation", "yaml", text)}>
      <Icon name="download" />{t("Save a file")}
    </button>
    <label class="button">
      <Icon name="upload" />{t("Open a file")}<input
        class="sr-only"
        type="file"
        onchange={(event) => open(event).catch(refuse)}
      />
    </label>
  </div>
</Modal>

<style>
  textarea {
    font: 0.85rem var(--mono);
    white-space: pre;
  }
</style>
