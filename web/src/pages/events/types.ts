/** The shapes of `clixhall.desk.views`. */

export type Format = "constructed" | "floor" | "sealed" | "draft" | "battle_royale";
export type Ending = "played" | "concession" | "forfeit";
export type Status = "active" | "dropped" | "forfeited" | "disqualified" | "ejected";
export type Call = "start" | "halfway" | "closing" | "time";

export interface LegalSets {
  dated: string;
  sets: string[];
  later_than: string;
}

export interface Settings {
  name: string;
  venue: string;
  date: string;
  rules: string;
  format: Format;
  team_up: boolean;
  age: "golden" | "modern";
  modern: LegalSets | null;
  build_total: number;
  rounds: number;
  cut: number;
  minutes: number;
  sponsored: boolean;
  online: boolean;
  open_entry: boolean;
  open_reports: boolean;
  lists_required: boolean;
  barred: string[];
  floor_set: string;
  floor_percent: number;
  booster_set: string;
  boosters: number;
  booster_size: number;
  odds: { rarity: string; weight: number }[];
  pod_size: number;
  event_dials: boolean;
  bye_method: "lowest" | "random";
  bye_points: number;
  cap_points: boolean;
  small_maps_only: boolean;
  judges: { name: string; head: boolean }[];
  appeal_limit: number | null;
  age_group: string;
  venue_rules: string;
  house_rules: string;
  round_rules: { round: number; map: string; text: string }[];
}

export interface Choices {
  settings: Settings;
  modern: LegalSets;
  editions: string[];
  sets: { id: string; name: string }[];
}

export interface Pull {
  name: string;
  unit: string;
  points: number;
  rarity: string;
  keywords: string[];
  faulty: boolean;
}

export interface Force {
  lists: string[];
  points: number;
  units: { unit: string; name: string; points: number; squad: number; sideline: boolean }[];
  themes: string[];
  problems: string[];
  waived: boolean;
}

export interface Player {
  id: number;
  name: string;
  members: string[];
  status: Status;
  fixed_table: number;
  appeals: number;
  registered: boolean;
  locked: boolean;
  force: Force | null;
  conditions: string[];
  conditions_left: string[];
  cancelled_in: number | null;
  boosters: Pull[][];
  pool: Pull[];
}

export interface Result {
  winner: number | null;
  points: number[];
  ending: Ending;
  places: number[];
}

export interface Game {
  table: number;
  kind: "match" | "bye" | "missed" | "waiting" | "empty";
  players: number[];
  result: Result | null;
  text: string;
  reports: { by: number; result: Result; text: string }[];
  extra_minutes: number;
  conditions: [player: number, card: string | null][];
  cancelled_by: number[];
  online: string;
}

export interface Clock {
  minutes: number;
  call: Call;
  paused: boolean;
  approximate: boolean;
  left: number | null;
  secret_minutes: number | null;
}

export interface Round {
  number: number;
  championship: boolean;
  begun: boolean;
  complete: boolean;
  games: Game[];
  clock: Clock | null;
}

export interface Standing {
  player: number;
  rank: number;
  wins: number;
  losses: number;
  points: number;
  opponent_wins: number;
  opponent_losses: number;
  opponent_points: number;
  byes: number;
}

export interface Seat {
  player: number | null;
  choosing: boolean;
  choices: Pull[];
  forced: boolean;
  taken: Pull[];
}

export interface Pod {
  seats: Seat[];
  opened: number;
  drafting: boolean;
  extra_prizes: string[];
  prizes: Pull[];
  prize_order: number[];
  prize_picks: number[];
}

export interface EventView {
  id: string;
  tag: string;
  settings: Settings;
  headline: string;
  announcement: [heading: string, lines: string[]][];
  cautions: string[];
  swiss_over: boolean;
  swiss_ended: boolean;
  finished: boolean;
  condition_limit: number;
  building_left: number | null;
  players: Player[];
  rounds: Round[];
  standings: Standing[];
  seeds: number[];
  placings: number[];
  pods: Pod[];
  me: number | null;
  squad: number;
}

export interface Summary {
  id: string;
  name: string;
  headline: string;
  date: string;
  players: number;
  round: number;
  finished: boolean;
  online: boolean;
}

/** A body of `clixhall.desk.requests`. */
export type Request = { do: string } & Record<string, unknown>;
