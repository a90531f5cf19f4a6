<!-- @component What can be added to a drafted move: passengers, an object, a turn of the base, waypoints. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { GameView, Reach } from "$lib/views";
  import { toggled, type Route } from "./answers";
  import type { Draft } from "./draft.svelte";

  let { draft, game, route, reach }: { draft: Draft; game: GameView; route: Route; reach: Reach } = $props();

  const passengers = $derived(game.figures.filter(({ id }) => reach.passengers.includes(id)));
  const liftable = $derived(route.pick_up ? [route.pick_up] : (draft.preview?.liftable ?? []));
  const base = $derived(game.figures.find(({ id }) => id === draft.stage("route")?.stage.subject)?.base);

  function mark(what: "via" | "put_down"): void {
    draft.marking = draft.marking === what ? null : what;
  }
</script>

{#each passengers as { id, name } (id)}
  <button
    aria-pressed={route.carry?.includes(id) ?? false}
    onclick={() => draft.changeRoute({ carry: toggled(route.carry ?? [], id) })}
  >
    {t("Carry {name}", { name })}
  </button>
{/each}
{#each liftable as square (square)}
  <button
    aria-pressed={route.pick_up === square}
    onclick={() => draft.changeRoute({ pick_up: route.pick_up ? undefined : square })}
  >
    {t("Pick up at {square}", { square })}
  </button>
{/each}
{#if reach.can_put_down}
  <button
    aria-pressed={draft.marking === "put_down" || route.put_down !== undefined}
    onclick={() => (route.put_down ? draft.changeRoute({ put_down: undefined }) : mark("put_down"))}
  >
    {t("Put down")}
  </button>
{/if}
{#if base && base[0] !== base[1]}
  <button aria-pressed={route.turn ?? false} onclick={() => draft.changeRoute({ turn: !route.turn })}>
    {t("Turn the base")}
  </button>
{/if}
<button aria-pressed={draft.marking === "via"} onclick={() => mark("via")}>{t("Waypoint")}</button>

<style>
  button {
    padding-inline: 0.6rem;
    font-size: 0.84rem;
    font-weight: 500;
  }
</style>
