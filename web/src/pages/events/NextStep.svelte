<!-- The one thing to do between rounds. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { ApiError, messageOf } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { toast } from "$lib/toasts.svelte";
  import type { Live } from "./live.svelte";
  import { isRoyale } from "./words";

  let { live }: { live: Live } = $props();

  let rematch = $state("");
  let byHand = $state<number[] | null>(null);

  const event = $derived(live.event);
  const round = $derived(event.rounds.length + 1);
  const stillIn = $derived(
    event.standings.map((line) => line.player).filter((id) => live.player(id).status === "active"),
  );
  const mayCut = $derived(
    event.swiss_over && !event.seeds.length && !isRoyale(event.settings) && stillIn.length > 1,
  );

  async function pair(options: { rematches?: boolean; hold?: boolean } = {}): Promise<void> {
    try {
      await live.send({ do: "pair", round, ...options });
      rematch = "";
    } catch (failure) {
      if (failure instanceof ApiError && failure.status === 409) rematch = failure.message;
      else toast(messageOf(failure), "bad");
    }
  }
</script>

<section class="panel stack">
  {#if event.finished}
    <h2 class="row winner">
      <Icon name="trophy" />{isRoyale(event.settings)
        ? t("The games are over")
        : t("{player} wins", { player: live.name(event.placings[0]) })}
    </h2>
  {:else if rematch}
    <p class="notice warn" role="alert">{rematch}</p>
    <button class="primary" onclick={() => pair({ rematches: true })}>{t("Allow these rematches")}</button>
  {:else}
    <button class="primary large" onclick={() => pair()}>
      {#if event.seeds.length}{t("Pair the next round")}
      {:else if event.swiss_over}{t("Cut to the top {size}", { size: event.settings.cut })}
      {:else}{t("Pair round {round}", { round })}{/if}
    </button>
    {#if event.settings.online}
      <p class="small muted">{t("Its tables open and the clock starts at once.")}</p>
      <button onclick={() => pair({ hold: true })}>{t("Pair, and start later")}</button>
    {/if}
  {/if}
  {#if byHand}
    <p class="small muted">{t("Tick the players in the order of their seeds.")}</p>
    <div>
      {#each stillIn as id (id)}
        <label class="check">
          <input
            type="checkbox"
            checked={byHand.includes(id)}
            onchange={() =>
              (byHand = byHand!.includes(id) ? byHand!.filter((one) => one !== id) : [...byHand!, id])}
          />
          {live.name(id)}{#if byHand.includes(id)}<span class="chip">{byHand.indexOf(id) + 1}</span>{/if}
        </label>
      {/each}
    </div>
    <button class="primary" onclick={() => live.act({ do: "cut", players: byHand })}>
      {t("Cut to these")}
    </button>
  {:else if mayCut}
    <div class="row">
      <span class="small muted">{t("Cut to")}</span>
      {#each [2, 4, 8, 16].filter((size) => size <= stillIn.length) as size (size)}
        <button onclick={() => live.act({ do: "cut", size })}>{t("Top {size}", { size })}</button>
      {/each}
      <button class="quiet" onclick={() => (byHand = [])}>{t("By hand")}</button>
    </div>
  {/if}
  {#if event.rounds.length && !event.swiss_over}
    <button class="quiet" onclick={() => ((rematch = ""), live.act({ do: "end_swiss" }))}>
      {t("End the Swiss here")}
    </button>
  {:else if event.swiss_ended && !event.seeds.length}
    <button class="quiet" onclick={() => live.act({ do: "resume_swiss" })}>{t("Resume the Swiss")}</button>
  {/if}
</section>

<style>
  section {
    --gap: 0.6rem;
  }
  .winner {
    justify-content: center;
    overflow-wrap: anywhere;
  }
</style>
