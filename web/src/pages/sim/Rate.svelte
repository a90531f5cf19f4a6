<!-- @component The headline of a simulation. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import Interval from "./Interval.svelte";
  import type { Report } from "./types";

  let { report, name }: { report: Report; name: string } = $props();

  const [a, b] = $derived(report.points.map(Math.round));
</script>

<section class="panel stack">
  <h2>{t("Wins for {name}", { name })}</h2>
  <Interval {report} />
  <p>
    {t("Won {won}, lost {lost}.", { won: report.wins[0], lost: report.wins[1] })}
    {t("On average {a} points to {b}, in {rounds} rounds.", { a, b, rounds: Math.round(report.rounds) })}
  </p>
  {#if report.unfinished || report.errors}
    <p class="notice warn small">
      {t("Not counted: {unfinished} unfinished, and {errors} that failed.", {
        unfinished: report.unfinished,
        errors: report.errors,
      })}
    </p>
  {/if}
</section>
