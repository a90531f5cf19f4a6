<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Ruling } from "./situation";

  let { findings }: { findings: Ruling["findings"] } = $props();
</script>

<ul class="plain" aria-label={t("Findings")} aria-live="polite">
  {#each findings as { topic, answer, tone, reasons, rules }, n (n)}
    <li>
      <p class="row spread"><b>{topic}</b> <span class={["chip", tone]}>{answer}</span></p>
      {#each reasons as reason, line (line)}<p class="small">{reason}</p>{/each}
      {#if rules.length}
        <details class="muted small" open={n === 0}>
          <summary>{t("The rule")}</summary>
          {rules.join(" ")}
        </details>
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 0.45rem 0;
    border-top: 1px solid var(--line);
  }
  .chip {
    padding-inline: 0.7rem;
    font-size: 0.9rem;
  }
  summary {
    font-weight: 500;
  }
</style>
