/** The whole bracket of a cut, with the rounds that are not paired yet. */

import type { Game, Round } from "./types";

export type Place = Pick<Game, "kind" | "players" | "result">;

export interface Stage {
  places: Place[];
  isPaired: boolean;
}

export function stagesOf(rounds: Round[]): Stage[] {
  const stages: Stage[] = rounds
    .filter((round) => round.championship)
    .map((round) => ({ places: round.games, isPaired: true }));
  for (let last = stages.at(-1); last && last.places.length > 1; last = stages.at(-1)) {
    const { places } = last;
    const following = Array.from({ length: places.length / 2 }, (_, slot): Place => {
      const players = places.slice(2 * slot, 2 * slot + 2).flatMap(({ result }) => result?.winner ?? []);
      return { kind: "waiting", players, result: null };
    });
    stages.push({ places: following, isPaired: false });
  }
  return stages;
}
