<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import type { Pod } from "./types";

  let { live, pod }: { live: Live; pod: Pod } = $props();

  const next = $derived(pod.prize_order.at(pod.prize_picks.length));
  const mayPick = $derived(next !== undefined && (live.role === "judge" || live.event.me === next));
</script>

<div class="stack">
  <h3 aria-live="polite">
    {next === undefined
      ? t("All prizes are taken")
      : t("{player} picks a prize", { player: live.name(next) })}
  </h3>
  <div class="row">
    {#each pod.prizes as prize, index (index)}
      {#if !pod.prize_picks.includes(index)}
        <button disabled={!mayPick} onclick={() => live.act({ do: "pick_prize", player: next, index })}>
          {prize.name} <span class="muted small">{prize.unit}</span>
        </button>
      {/if}
    {/each}
  </div>
  {#each pod.prize_order.filter((one, index, all) => all.indexOf(one) === index) as player, place (player)}
    <p class="row">
      <b>{place + 1}. {live.name(player)}</b>
      {#each pod.prize_picks.filter((_, pick) => pod.prize_order[pick] === player) as index (index)}<span
          class="chip"
        >
          {pod.prizes[index].name}
        </span>{/each}
    </p>
  {/each}
</div>
