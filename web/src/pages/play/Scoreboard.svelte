<!-- @component The top of the play screen: whose turn, phase, actions, points and edition. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Disc from "$components/Disc.svelte";
  import Preferences from "$components/Preferences.svelte";
  import { sideColour } from "$components/drawing";
  import { t } from "$lib/i18n.svelte";
  import type { GameView } from "$lib/views";

  let { game, names, children }: { game: GameView; names: string[]; children?: Snippet } = $props();

  const playing = $derived(!["setup", "over"].includes(game.phase));
</script>

<header class="chrome">
  <a href="/" aria-label={t("Clixhall home")}><img src="/icon.svg" alt="" width="30" height="30" /></a>
  <div class="where">
    <h1>{game.map.name}</h1>
    <span class="muted">{t("{edition} rules", { edition: game.edition })}</span>
  </div>
  <ol class="plain sides">
    {#each game.sides as side, n (n)}
      <li class={{ active: playing && n === game.active, out: side.out }} style:--side={sideColour(n)}>
        <Disc side={n} size={18} />
        <span class="name">{names[n] || side.name}</span>
        <b title={t("Victory points")}><span class="sr-only">{t("Victory points")}</span>{side.score}</b>
      </li>
    {/each}
  </ol>
  <div class="turn">
    <div>
      {#if game.round}
        <b>
          {game.round_limit
            ? t("Round {number} of {limit}", { number: game.round, limit: game.round_limit })
            : t("Round {number}", { number: game.round })}
        </b>
      {/if}
      <span class="muted">{game.phase_name}</span>
    </div>
    {#if playing}
      <span
        class="actions"
        role="img"
        aria-label={t("Actions left: {count}", { count: game.actions_left })}
        title={t("Actions left: {count}", { count: game.actions_left })}
      >
        {#each { length: Math.min(game.actions, 10) }, n (n)}<i class={{ left: n < game.actions_left }}
          ></i>{/each}
      </span>
    {/if}
  </div>
  {@render children?.()}
  <div class="preferences"><Preferences /></div>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: 3rem;
    padding: 0 0.6rem;
  }
  a,
  .preferences {
    display: flex;
  }
  .where,
  .turn > div {
    display: grid;
    min-width: 0;
    font-size: 0.72rem;
    line-height: 1.15;
    white-space: nowrap;
  }
  .where {
    flex: 0 1 13rem;
  }
  h1,
  .turn b {
    overflow: hidden;
    font: 700 1.1rem / 1.1 var(--display);
    text-overflow: ellipsis;
    text-transform: uppercase;
  }
  .sides {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 0.4rem;
    min-width: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    min-width: 0;
    padding: 0.1rem 0.7rem 0.1rem 0.5rem;
    border: 2px solid transparent;
    border-radius: 2rem;
    background: var(--surface-2);
    font-weight: 600;
    transition: background 0.3s;
  }
  li.active {
    border-color: #fff;
    background: var(--side);
    color: #fff;
  }
  .out .name {
    text-decoration: line-through;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  li b {
    font: 700 1.35rem var(--display);
  }
  .turn,
  .actions {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  .actions {
    gap: 0.3rem;
  }
  i {
    width: 0.65rem;
    height: 1.3rem;
    border: 2px solid var(--line-strong);
    border-radius: 3px;
    transform: skewX(-14deg);
  }
  .left {
    border-color: var(--gold);
    background: var(--gold);
  }
  @media (max-width: 860px) {
    header {
      flex-wrap: wrap;
      gap: 0 0.4rem;
      padding: 0.2rem 0.5rem;
    }
    .where {
      position: absolute;
      clip-path: inset(50%);
    }
    .preferences {
      display: none;
    }
    li {
      gap: 0.25rem;
      padding: 0 0.45rem 0 0.25rem;
      font-size: 0.75rem;
    }
    .turn {
      gap: 0.4rem;
    }
  }
  @media (max-width: 520px) {
    .sides {
      flex-basis: auto;
    }
    .name {
      position: absolute;
      clip-path: inset(50%);
    }
    .out {
      opacity: 0.6;
    }
  }
</style>
