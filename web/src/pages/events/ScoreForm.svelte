<!-- Both scores and the winner on one line. The higher score suggests the winner; a tap on a name overrules it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";
  import type { Game, Result } from "./types";
  import { isRoyale } from "./words";

  interface Props {
    live: Live;
    game: Game;
    /** What the form starts from, and is compared with. */
    saved: Result | null;
    verb: string;
    onscore: (score: Omit<Result, "ending">) => Promise<boolean>;
    children?: Snippet;
  }
  let { live, game, saved, verb, onscore, children }: Props = $props();

  let typed = $state<Record<number, string>>({});
  /** The names tapped, in order: the winner, or the order of a Battle Royale's roll-off. */
  let tapped = $state<number[]>([]);

  const royale = $derived(isRoyale(live.event.settings));
  const texts = $derived(
    game.players.map((player, seat) => typed[player] ?? String(saved?.points[seat] ?? "")),
  );
  const points = $derived(texts.map(Number));
  const filled = $derived(texts.every((text) => text.trim() !== ""));
  const leaders = $derived(game.players.filter((_, seat) => filled && points[seat] === Math.max(...points)));
  const dirty = $derived(tapped.length > 0 || Object.keys(typed).length > 0);
  const places = $derived(tapped.length ? tapped : (saved?.places ?? []));
  const winner = $derived.by(() => {
    if (royale)
      return leaders.length === 1 ? leaders[0] : (places.find((one) => leaders.includes(one)) ?? null);
    if (tapped.length) return tapped[0];
    if (saved && !dirty) return saved.winner;
    return leaders.length === 1 ? leaders[0] : (saved?.winner ?? null);
  });
  const tied = $derived(
    filled && dirty && (royale ? points.some((one, seat) => points.indexOf(one) < seat) : winner === null),
  );

  function tap(player: number): void {
    if (!royale) tapped = [player];
    else tapped = tapped.includes(player) ? tapped.filter((one) => one !== player) : [...tapped, player];
  }

  async function submit(submitted: SubmitEvent): Promise<void> {
    submitted.preventDefault();
    if (await onscore({ winner, points, places: royale ? places : [] })) [typed, tapped] = [{}, []];
  }
</script>

<div class="holder">
  <form class={["score", { royale }]} onsubmit={submit}>
    {#each game.players as player, seat (player)}
      <div class={["side", { second: seat === 1 && !royale }]}>
        <button
          type="button"
          class={["name", { won: winner === player }]}
          aria-pressed={winner === player}
          title={t("Mark as the winner")}
          onclick={() => tap(player)}
        >
          <span>{live.name(player)}</span>
          {#if winner === player}<Icon name="trophy" />{/if}
          {#if royale && tapped.includes(player)}<span class="chip">{tapped.indexOf(player) + 1}</span>{/if}
        </button>
        <input
          inputmode="numeric"
          pattern={"\\s*[0-9]{1,5}\\s*"}
          required
          autocomplete="off"
          placeholder={t("pts")}
          aria-label={t("Points of {player}", { player: live.name(player) })}
          value={texts[seat]}
          oninput={(edit) => (typed[player] = edit.currentTarget.value)}
          onfocus={(focus) => focus.currentTarget.select()}
        />
      </div>
    {/each}
    <div class="verbs">
      <button class={["save", { primary: dirty }]} disabled={!dirty}>
        {#if saved && !dirty}<Icon name="check" /><span class="sr-only">{t("Saved")}</span>{:else}{verb}{/if}
      </button>
      {@render children?.()}
    </div>
    {#if tied}
      <p class="hint small" role="status">
        {royale
          ? t("Equal points go to a roll-off: tap those names, best first.")
          : t("Equal points go to a roll-off: tap the winner's name.")}
      </p>
    {/if}
  </form>
</div>

<style>
  .holder {
    container-type: inline-size;
    min-width: 0;
  }
  .score {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    gap: 0.4rem;
  }
  .side,
  .verbs {
    display: flex;
    gap: 0.4rem;
  }
  .second .name {
    order: 1;
  }
  .royale .verbs {
    grid-area: 1 / 3;
  }
  .royale .side:nth-child(odd) {
    grid-column: 1;
  }
  .name {
    flex: 1;
    justify-content: space-between;
    min-width: 0;
    border-color: transparent;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .score .name.won {
    border-color: var(--good);
    background: var(--good-soft);
    color: var(--good);
  }
  input {
    width: 4.25rem;
    font-weight: 650;
    text-align: center;
  }
  .save {
    min-width: 4.5rem;
  }
  .hint {
    grid-column: 1 / -1;
    color: var(--warn);
  }
  @container (max-width: 32rem) {
    .score {
      grid-template-columns: minmax(0, 1fr);
    }
    .second .name {
      order: 0;
    }
    .royale .verbs {
      grid-area: auto;
    }
    .save {
      flex: 1;
    }
  }
</style>
