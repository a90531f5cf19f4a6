/** A round as people look it up: by their own name. */

import type { Live } from "./live.svelte";
import type { Game, Round } from "./types";

export interface Placed {
  player: number;
  name: string;
  game: Game;
  opponents: string;
}

export function byName(live: Live, round: Round): Placed[] {
  const placed = round.games.flatMap((game) =>
    game.players.map((player) => ({
      player,
      name: live.name(player),
      game,
      opponents: game.players
        .filter((other) => other !== player)
        .map(live.name)
        .join(", "),
    })),
  );
  return placed.filter(({ game }) => game.kind !== "missed").sort((a, b) => a.name.localeCompare(b.name));
}

export const byTable = (round: Round): Game[] =>
  round.games
    .filter((game) => game.kind === "match" || game.kind === "bye")
    .sort((a, b) => (a.table || Infinity) - (b.table || Infinity) || 0);
