<!-- A player's written list and battlefield conditions, for them or for a judge. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import ForceSheet from "./ForceSheet.svelte";
  import type { Live } from "./live.svelte";
  import type { Player } from "./types";
  import { isRoyale, lines } from "./words";

  let { live, player }: { live: Live; player: Player } = $props();

  let typed = $state<Record<number, string>>({});
  let typedCards = $state<string>();

  const force = $derived(player.force);
  const lists = $derived(player.members.map((_, squad) => typed[squad] ?? force?.lists[squad] ?? ""));
  const cards = $derived(typedCards ?? player.conditions.join("\n"));
  const editable = $derived(
    !isRoyale(live.event.settings) && (!player.locked || (!force && live.role === "judge")),
  );

  async function handIn(submitted: SubmitEvent): Promise<void> {
    submitted.preventDefault();
    if (
      typedCards !== undefined &&
      !(await live.act({ do: "bring_conditions", player: player.id, cards: lines(cards) }))
    )
      return;
    if (await live.act({ do: "register", player: player.id, lists })) [typed, typedCards] = [{}, undefined];
  }

  function add(unit: string, squad: number): void {
    typed[squad] = [lists[squad].trimEnd(), unit].filter(Boolean).join("\n");
  }
</script>

<div class="stack">
  {#if editable}
    <form class="stack" onsubmit={handIn}>
      {#each player.members as member, squad (squad)}
        <label class="field">
          <span>
            {player.members.length > 1 ? t("Squad of {player}", { player: member }) : t("Team list")}
          </span>
          <textarea
            rows="5"
            value={lists[squad]}
            oninput={(edit) => (typed[squad] = edit.currentTarget.value)}
            placeholder={t("A figure a line: its id or name, and its points")}></textarea>
        </label>
        {#if player.pool.length}
          <div class="row" role="group" aria-label={t("Add from the pool")}>
            {#each player.pool as pull, index (index)}
              <button
                type="button"
                class="small"
                onclick={() => add(`${pull.unit} ${pull.name} ${pull.points}`, squad)}
              >
                + {pull.name} <span class="muted">{pull.points}</span>
              </button>
            {/each}
          </div>
        {/if}
      {/each}
      {#if live.event.condition_limit && !player.locked}
        <details open={player.conditions.length > 0}>
          <summary class="small">{t("Battlefield conditions")}</summary>
          <label class="field">
            <span>{t("Up to {count}, one a line", { count: live.event.condition_limit })}</span>
            <textarea rows="3" value={cards} oninput={(edit) => (typedCards = edit.currentTarget.value)}
            ></textarea>
          </label>
        </details>
      {/if}
      <button class="primary">{t("Check and hand in")}</button>
    </form>
  {/if}
  {#if force}
    {#if force.problems.length}
      <div class={["notice stack", force.waived ? "warn" : "bad"]} role="status">
        <ul>
          {#each force.problems as problem, index (index)}<li>{problem}</li>{/each}
        </ul>
        {#if force.waived}<b>{t("A judge has accepted this force.")}</b>{/if}
        {#if live.role === "judge"}
          <button
            onclick={() =>
              live.act({ do: force.waived ? "reject_force" : "accept_force", player: player.id })}
          >
            {force.waived ? t("Withdraw acceptance") : t("Accept it anyway")}
          </button>
        {/if}
      </div>
    {:else}
      <p class="notice good" role="status">
        {player.locked ? t("This force is legal, and locked.") : t("This force is legal.")}
      </p>
    {/if}
    <ForceSheet {force} members={player.members} />
  {/if}
  {#if player.locked && player.conditions.length}
    <p class="small">
      {t("Battlefield conditions left: {cards}", { cards: player.conditions_left.join(", ") || "–" })}
    </p>
  {/if}
</div>

<style>
  .stack {
    --gap: 0.6rem;
  }
  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
</style>
