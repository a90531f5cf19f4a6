<!-- @component What has happened, newest last. Pointing at a line shows it on the map. -->
<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { LogLine } from "$lib/views";
  import Die from "./Die.svelte";

  let {
    lines,
    rules,
    onpoint,
  }: { lines: LogLine[]; rules: string; onpoint: (line: LogLine | null) => void } = $props();

  const PAGE = 150;
  let wanted = $state(PAGE);
  let box = $state<HTMLElement>();
  let following = true;
  const first = $derived(Math.max(0, lines.length - wanted));

  $effect(() => {
    if (lines.length && following && box) box.scrollTop = box.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={box}
  class="log small"
  role="log"
  tabindex="0"
  aria-label={t("Game log")}
  onscroll={({ currentTarget: log }) =>
    (following = log.scrollHeight - log.scrollTop - log.clientHeight < 60)}
  onpointerleave={(event) => event.pointerType === "mouse" && onpoint(null)}
>
  {#if first}<button class="quiet" onclick={() => (wanted += PAGE)}>{t("Show earlier lines")}</button>{/if}
  {#each lines.slice(first) as line, n (first + n)}
    <!-- svelte-ignore a11y_no_static_element_interactions -->
    <div class={["line", line.kind]} onpointerenter={() => onpoint(line)}>
      {#if line.side !== null && ["turn", "action"].includes(line.kind)}<Disc
          side={line.side}
          size={14}
        />{/if}
      {#each line.dice as face, die (die)}<Die {face} />{/each}
      {line.text}
      {#if line.ability}
        <a
          href="/reference?rules={rules}#{line.ability}"
          target="clixhall-reference"
          tabindex="-1"
          title={t("Read the rule")}
          aria-hidden="true"
        >
          ?
        </a>
      {/if}
      {#each line.details as detail, index (index)}<p class="muted">{detail}</p>{/each}
    </div>
  {/each}
</div>

<style>
  .log {
    flex: 1;
    min-height: 0;
    padding: 0.8rem 0.6rem 0.6rem;
    overflow-y: auto;
    outline-offset: -2px;
    mask-image: linear-gradient(transparent 0.2rem, #000 1.1rem);
  }
  .line {
    position: relative;
    padding: 0.1rem 0.25rem 0.1rem 1.35rem;
    border-radius: 4px;
  }
  a {
    position: absolute;
    top: 0.1rem;
    right: 0;
    padding: 0 0.4rem;
    background: var(--surface-2);
    font-weight: 700;
  }
  .line:not(:hover) a {
    visibility: hidden;
  }
  .line:hover {
    background: var(--surface-2);
  }
  .action,
  .turn {
    margin-top: 0.3rem;
    padding-left: 0.25rem;
    font-weight: 600;
  }
  .turn {
    margin-top: 0.6rem;
    background: var(--surface-2);
    font: 700 1rem / 1.5 var(--display);
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }
  .damage,
  .ko {
    color: var(--bad);
  }
  .heal {
    color: var(--good);
  }
  .ko,
  .end {
    font-weight: 700;
  }
  .hand {
    color: var(--warn);
  }
  .quiet {
    color: var(--muted);
  }
  p {
    font-size: 0.75rem;
  }
</style>
