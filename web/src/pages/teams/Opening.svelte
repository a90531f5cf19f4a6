<!-- @component Plans a team's placement on a map, and shows what each side can hit on its first two turns. -->
<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import FigureDisc from "$components/FigureDisc.svelte";
  import Icon from "$components/Icon.svelte";
  import MapView from "$components/MapView.svelte";
  import Modal from "$components/Modal.svelte";
  import Squares from "$components/Squares.svelte";
  import { address, api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { navigate, query } from "$lib/router.svelte";
  import { attempt } from "$lib/sharing";
  import { covered } from "$lib/squares";
  import { toast } from "$lib/toasts.svelte";
  import type { GameView } from "$lib/views";
  import { myPace } from "../../table/start";
  import MapFinder from "../maps/MapFinder.svelte";
  import { listOfAddress } from "./address.svelte";
  import type { TeamRow } from "./types";

  interface Planned {
    game: GameView;
    area: number;
    is_saved: boolean;
    threats: Record<string, { squares: string[]; foes: string[] }[]>;
  }

  const force = listOfAddress();
  const mine = remote<TeamRow[]>(() => ["/api/teams"]);
  const ready = remote<TeamRow[]>(() => ["/api/teams/ready"]);

  const map = $derived(query("map") ?? "hall/gullhaven_docks");
  const rival = $derived(query("rival") ?? "");

  let firstPlayer = $state(0);
  /** Until the player changes something, the server uses their saved placement. */
  let placement = $state.raw<{ area: number; units: string[][] }>();
  let turn = $state(0);
  let shown = $state<number | string>(0);
  let choosing = $state(false);

  const terms = { rules: query("rules") ?? "2021", points: Number(query("points")) || 300 };
  const body = $derived({
    force,
    rival: rival || force,
    map,
    first_player: firstPlayer,
    ...terms,
    ...placement,
  });
  const planning = remote<Planned>(() => (force ? ["/api/openings", { body }] : null));
  const plan = $derived(planning.value);
  const figures = $derived(plan?.game.figures.filter(({ zone }) => zone === "map") ?? []);
  const ours = $derived(figures.filter(({ side }) => side === 0));
  const lit = $derived(figures.filter(({ id, side }) => id === shown || side === shown));
  const threatened = $derived([...new Set(lit.flatMap(({ id }) => plan!.threats[id][turn].squares))]);

  const nameOf = (id: string): string => figures.find((figure) => figure.id === id)?.name ?? id;

  function choose(changes: Record<string, string>): void {
    navigate(address(location.pathname, { list: force, map, rival, ...terms, ...changes }), {
      replace: true,
    });
  }

  function tap(square: string): void {
    const tapped = figures.find(({ at, base }) => covered(at!, base).includes(square));
    if (tapped) shown = tapped.id === shown ? tapped.side : tapped.id;
    else if (!ours.some(({ id }) => id === shown))
      toast(t("Pick one of your figures, then a square of your starting area."));
    else if (!plan!.game.sides[0].area.includes(square))
      toast(t("{square} is not in your starting area.", { square }));
    else
      placement = {
        area: plan!.area,
        units: ours.map(({ id, card, at }) => [card, id === shown ? square : at!]),
      };
  }

  async function save(): Promise<void> {
    await api("/api/openings", { method: "PUT", body });
    planning.reload();
  }

  async function play(): Promise<void> {
    const { id } = await api<{ id: string }>("/api/openings/games", { body: { ...body, pace: myPace() } });
    navigate(`/play/${id}`);
  }
</script>

<div class="opening">
  <div class="stack terms">
    <div class="row spread">
      <h1>{t("Opening")}</h1>
      <button onclick={() => history.back()}><Icon name="left" />{t("Back")}</button>
    </div>
    <div class="row">
      <button title={t("Choose a map")} onclick={() => (choosing = true)}>
        <Icon name="map" />{plan?.game.map.name ?? t("Choose a map")}
      </button>
      <button disabled={!plan} onclick={() => (placement = { area: plan!.area ? 0 : 1, units: [] })}>
        <Icon name="rotate" />{t("Other end")}
      </button>
      <select
        aria-label={t("Rival")}
        value={rival}
        onchange={(event) => choose({ rival: event.currentTarget.value })}
      >
        <option value="">{t("Against the same team")}</option>
        {#each [...(mine.value ?? []), ...(ready.value ?? [])] as { id, name, points } (id)}
          <option value="team:{id}">{name} ({points})</option>
        {/each}
      </select>
      <select aria-label={t("First player")} bind:value={firstPlayer}>
        <option value={0}>{t("I go first")}</option>
        <option value={1}>{t("I go second")}</option>
      </select>
    </div>
    {#if planning.error}<p class="notice bad" role="alert">{planning.error}</p>{/if}
  </div>

  <div class="board" aria-busy={planning.busy}>
    {#if plan}
      <MapView map={plan.game.map} onsquare={tap}>
        <Squares squares={threatened} tone={lit[0]?.side ? "threat" : "ours"} />
        {#each figures as { id, name, side, at, base, twin } (id)}
          <FigureDisc {name} {side} at={at!} {base} {twin} ring={id === shown ? "selected" : undefined} />
        {/each}
      </MapView>
    {:else if planning.busy}<p class="empty">{t("Setting both teams up…")}</p>{/if}
  </div>

  {#if plan}
    <section class="panel stack found" aria-label={t("What can be hit")}>
      <div class="tabs">
        <button aria-current={turn === 0} onclick={() => (turn = 0)}>{t("Turn one")}</button>
        <button aria-current={turn === 1} onclick={() => (turn = 1)}>{t("Turn two")}</button>
      </div>
      {#each [t("What I can hit"), t("What the rival can hit")] as title, side (side)}
        <div>
          <button class="quiet" aria-pressed={shown === side} onclick={() => (shown = side)}>
            <Disc {side} size={16} />{title}
          </button>
          <ul class="plain small">
            {#each figures.filter((figure) => figure.side === side) as { id, name, at } (id)}
              {const foes = $derived(plan.threats[id][turn].foes)}
              <li>
                <button class="quiet" aria-pressed={shown === id} onclick={() => (shown = id)}>
                  {name} · {at}
                </button>
                <span class={{ muted: !foes.length }}>{foes.map(nameOf).join(", ") || t("nobody")}</span>
              </li>
            {/each}
          </ul>
        </div>
      {/each}
      <p class="muted small">
        {t(
          "Turn one is one action; turn two is a move, then one action. The others stay where they start. Carrying, Telekinesis, Perplex and chained free moves are not counted, nor is first-turn immunity.",
        )}
      </p>
      <div class="row" inert={planning.busy}>
        <button class="primary" disabled={plan.is_saved} onclick={() => attempt(save)}>
          {plan.is_saved ? t("Saved") : t("Save this placement")}
        </button>
        <button onclick={() => attempt(play)}><Icon name="play" />{t("Play from here")}</button>
        <a class="button" href={address("/sim", { a: force, b: rival, map, rules: terms.rules })}>
          {t("Simulate")}
        </a>
      </div>
    </section>
  {/if}
</div>

{#if choosing}
  <Modal title={t("Choose a map")} width="48rem" onclose={() => (choosing = false)}>
    <MapFinder onpick={({ id }) => (choose({ map: id }), ([placement, choosing] = [undefined, false]))} />
  </Modal>
{/if}

<style>
  .opening {
    display: grid;
    grid-template: "board terms" auto "board found" 1fr / minmax(0, 1fr) 30rem;
    gap: 0.6rem 1rem;
    align-items: start;
    --map-height: calc(100dvh - 6.5rem);
    --gap: 0.5rem;
  }
  .terms {
    grid-area: terms;
  }
  .board {
    position: sticky;
    top: 1rem;
    grid-area: board;
  }
  .found {
    grid-area: found;
    padding-top: 0.25rem;
  }
  li {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    gap: 0.5rem;
  }
  li button {
    justify-content: start;
    min-height: calc(var(--control) - 0.6rem);
    font-weight: 500;
    text-align: left;
  }
  @media (max-width: 900px) {
    .opening {
      grid-template: "terms" "board" "found" / minmax(0, 1fr);
      --map-height: 70dvh;
    }
    .board {
      position: static;
    }
  }
</style>
