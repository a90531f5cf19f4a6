/** What the game routes send around the game's own view. */

export type Status = "waiting" | "running" | "finished" | "abandoned";
export type Order = "matters" | "ask" | "always" | "never";

export interface Seat {
  name: string;
  /** `human`, or a computer player's name. */
  player: string;
  /** Empty while the seat waits for someone to bring one. */
  force: string;
  open: boolean;
}

export interface Proposal {
  id: number;
  kind: "undo" | "adjust" | "rematch";
  by: number;
  text: string;
  /** The seats that have yet to agree; -1 is the judge. */
  waiting: number[];
}

export interface Clock {
  kind: "round" | "chess";
  /** Seconds: one number for a round clock, and one a seat for chess clocks. */
  left: number[];
  running: number | null;
}

export interface StandingOrder {
  figure: string;
  figure_name: string;
  ability: string;
  ability_name: string;
  order: Order;
}

export interface Summary {
  id: string;
  status: Status;
  rules: string;
  map: string;
  points: number;
  round: number;
  seats: Seat[];
  waiting_for: number | null;
  winners: number[];
  scores: number[];
  clock: { kind: "round" | "chess"; minutes: number } | null;
  updated: number;
  my_seats: number[];
}

export interface Table extends Summary {
  hints: boolean;
  hide_dials: boolean;
  hot_seat: boolean;
  policy: "practice" | "friendly" | "event";
  rewound: boolean;
  is_judge: boolean;
  can_undo: boolean;
  undo_is_free: boolean;
  proposal: Proposal | null;
  time: Clock | null;
  /** Seconds until an optional prompt answers itself. */
  prompt_seconds: number | null;
  orders: StandingOrder[];
  ask_everything: boolean;
  pace: number;
  rematch: string | null;
}

export interface ChatLine {
  number: number;
  seat: number | null;
  name: string;
  text: string;
}

export interface Reply<Game = unknown, Line = unknown> {
  id: string;
  seq: number;
  version: number;
  waiting_for: number | null;
  finished: boolean;
  winner: number | null;
  seat: number | null;
  table: Table;
  /** Null until every force is known. */
  game: Game | null;
  log: Line[];
  /** Whether `log` is the whole log, and not what follows `since`. */
  log_is_whole: boolean;
  chat: ChatLine[];
}

export interface Keys {
  id: string;
  seats: { token?: string | null; invitation?: string | null }[];
  judge?: string | null;
}

export const JUDGE = -1;

/** One moment of a replay. */
export interface Frame<Game = unknown, Line = unknown> {
  step: number;
  steps: number;
  /** The steps at which turns begin. */
  turns: number[];
  can_practise: boolean;
  table: Summary;
  game: Game;
  /** The log of this step's turn, up to the step. */
  log: Line[];
}

export interface Listing {
  tables: Summary[];
  more: boolean;
}
