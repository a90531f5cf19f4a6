<!-- @component How another version of the team did on the same seeds. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import Interval from "./Interval.svelte";
  import { percent, type Difference, type Report } from "./types";

  let { report, difference, name }: { report: Report; difference: Difference; name: string } = $props();

  const signed = (share: number): string => `${share > 0 ? "+" : ""}${percent(share)}`;
  const [low, high] = $derived(difference.interval);
</script>

<section class="panel stack">
  <h2>{t("The other version: {name}", { name })}</h2>
  <Interval {report} side={2} />
  <p>
    {t("On the same seeds: a change of {change} wins in 100 ({low} to {high}).", {
      change: signed(difference.change),
      low: signed(low),
      high: signed(high),
    })}
  </p>
  {#if low > 0}
    <p class="notice good small">{t("This version is better here.")}</p>
  {:else if high < 0}
    <p class="notice bad small">{t("This version is worse here.")}</p>
  {:else}
    <p class="notice info small">{t("The difference could be luck. More games would narrow it.")}</p>
  {/if}
</section>
