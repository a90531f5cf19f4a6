<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import PullCard from "./PullCard.svelte";
  import type { Pod, Seat } from "./types";

  let { live, pod, seat }: { live: Live; pod: Pod; seat: Seat } = $props();

  const number = $derived(seat.taken.length + 1);
  const waitingFor = $derived(pod.seats.filter((one) => one.choosing).map((one) => live.name(one.player!)));
  const pick = (index: number | null): Promise<boolean> =>
    live.act({ do: "pick", player: seat.player, number, index });
</script>

<div class="stack">
  <header class="row spread">
    <h2>
      {t("{player}: booster {booster}, pick {number}", {
        player: live.name(seat.player!),
        booster: pod.opened,
        number,
      })}
    </h2>
    {#if seat.choosing}<button onclick={() => pick(null)}>
        {t("Let the computer pick")}
      </button>{/if}
  </header>
  {#if seat.forced && seat.choosing}<p class="notice warn">
      {t("Whoever keeps a faulty booster picks its faulty figures first.")}
    </p>{/if}
  {#if seat.choosing}
    <ul class="grid plain">
      {#each seat.choices as pull, index (`${number}/${index}`)}<PullCard
          {pull}
          verb={t("Pick")}
          onpick={() => pick(index)}
        />{/each}
    </ul>
  {:else}
    <p class="notice" role="status">{t("Waiting for {players}.", { players: waitingFor.join(", ") })}</p>
  {/if}
  {#if seat.taken.length}
    <p class="row">
      <span class="eyebrow">{t("Picked")}</span>
      {#each seat.taken as pull, index (index)}<span class="chip">{pull.name} · {pull.points}</span>{/each}
    </p>
  {/if}
</div>

<style>
  .grid {
    --column: 12.5rem;
    gap: 0.6rem;
  }
</style>
