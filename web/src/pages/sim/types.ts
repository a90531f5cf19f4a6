/** What `/api/simulations` answers. */

export interface WinCount {
  name: string;
  games: number;
  wins: [number, number];
}

export interface FigureReport {
  side: number;
  id: string;
  name: string;
  points: number;
  games: number;
  dealt: number;
  taken: number;
  kos: number;
  survival: number;
}

export interface Report {
  games: number;
  wins: [number, number];
  win_rate: number | null;
  interval: [number, number];
  unfinished: number;
  errors: number;
  rounds: number;
  points: [number, number];
  by_map: WinCount[];
  by_first: WinCount[];
  figures: FigureReport[];
  by_hand: { id: string; name: string; title: string; text: string; games: number }[];
}

export interface Difference {
  games: number;
  change: number;
  interval: [number, number];
  gained: number;
  lost: number;
}

export interface SampleGame {
  game: number;
  result: "won" | "lost" | "unfinished" | "failed";
  map: string;
  scores: number[];
  rounds: number;
}

export interface Simulation {
  id: string;
  status: "running" | "finished" | "cancelled" | "failed";
  done: number;
  total: number;
  names: string[];
  may_cancel: boolean;
  report: Report & { seed: number; rules: string; bots: string[]; variant?: Report; difference?: Difference };
  samples: SampleGame[];
}

export const percent = (share: number): number => Math.round(100 * share);
