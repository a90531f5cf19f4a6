<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { attempt } from "$lib/sharing";
  import type { TableConnection } from "./connection.svelte";

  let { table }: { table: TableConnection } = $props();

  let text = $state("");
  let list = $state<HTMLElement>();

  $effect(() => {
    if (table.chat.length) list?.lastElementChild?.scrollIntoView({ block: "nearest" });
  });

  function send(event: SubmitEvent): void {
    event.preventDefault();
    if (!text.trim()) return;
    void attempt(async () => {
      const sent = text;
      await table.say(sent);
      if (text === sent) text = "";
    });
  }
</script>

<div class="chat">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="lines" role="log" aria-label={t("Chat")} tabindex="0" bind:this={list}>
    {#each table.chat as line (line.number)}
      <p>
        <b style:border-color={line.seat === null ? null : `var(--side-${line.seat})`}>
          <bdi>{line.name}</bdi>
        </b>
        {#if line.seat === null}<span class="muted small">{t("(watching)")}</span>{/if}
        <bdi>{line.text}</bdi>
      </p>
    {:else}
      <p class="muted">{t("Nobody has said anything yet.")}</p>
    {/each}
  </div>
  <form onsubmit={send}>
    <input
      aria-label={t("Message")}
      placeholder={t("Message")}
      maxlength="500"
      autocomplete="off"
      bind:value={text}
    />
    <button>{t("Send")}</button>
  </form>
</div>

<style>
  .chat {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    height: 100%;
    min-height: 0;
  }
  .lines {
    flex: 1;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  p + p {
    margin-top: 0.25rem;
  }
  b {
    padding-left: 0.35rem;
    border-left: 3px solid var(--line);
  }
  form {
    display: flex;
    gap: 0.4rem;
  }
  input {
    flex: 1;
  }
</style>
