/** What the home page collects, and the request that it becomes. */

export interface Lineup {
  points: number;
  units: { id: string; name: string; points: number }[];
}

export interface Team extends Lineup {
  id: string;
  name: string;
  blurb: string;
}

/** `force` is a ready-made team's id, `team:<id>`, `random`, `list` (see `list`), or `theirs` for a friend's own. */
export interface ForceChoice {
  force: string;
  list: string;
}

export interface SeatChoice extends ForceChoice {
  player: string;
}

export interface Choices {
  seats: SeatChoice[];
  map: string;
  points: number;
  /** Empty for an ordinary game. `dials` and `timer` are for the big figures. */
  scenario: string;
  dials: number;
  timer: number;
  partners: boolean;
  rounds: number | null;
  clock: "" | "round" | "chess";
  minutes: number;
  hints: boolean;
  hideDials: boolean;
  listed: boolean;
}

export const firstChoices = (): Choices => ({
  seats: [
    { player: "human", force: "lamplighters", list: "" },
    { player: "quick", force: "midnight-carnival", list: "" },
  ],
  map: "hall/lantern_square",
  points: 300,
  scenario: "",
  dials: 1,
  timer: 20,
  partners: false,
  rounds: null,
  clock: "",
  minutes: 50,
  hints: true,
  hideDials: false,
  listed: false,
});

/** Whether the players face a big figure that has no seat, so that one player is enough. */
export const hasBoss = ({ scenario }: Choices): boolean => ["galactus", "spectre"].includes(scenario);

export function forceOf({ force, list }: ForceChoice, points: number): string | null {
  if (force === "theirs") return null;
  return force === "random" ? `random:${points}` : force === "list" ? list : force;
}

export function requestOf(choices: Choices, rules: string, name: string): Record<string, unknown> {
  const me = choices.seats.findIndex(({ player }) => player === "human");
  const { scenario, dials, timer } = choices;
  const partners = choices.partners && choices.seats.length === 4;
  return {
    rules,
    map: choices.map,
    points: choices.points,
    seats: choices.seats.map((seat, n) => ({
      player: seat.player,
      force: forceOf(seat, choices.points),
      name: (n === me && name) || undefined,
      team: partners ? n % 2 : undefined,
    })),
    scenario: scenario ? { name: scenario, dials, timer } : undefined,
    round_limit: choices.rounds || undefined,
    clock: choices.clock ? { kind: choices.clock, minutes: choices.minutes } : undefined,
    hints: choices.hints,
    hide_dials: choices.hideDials,
    private: !choices.listed,
  };
}
