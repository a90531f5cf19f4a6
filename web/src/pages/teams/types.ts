import type { CardView, Named } from "$lib/views";

/** One copy of a unit. */
export interface Pick {
  unit: string;
  line: number;
  paid_texts: number[];
  assigned: string[];
  note: string;
}

export interface Draft {
  name: string;
  entries: Pick[];
  sideline: Pick[];
  objects: string[];
  maps: string[];
  theme: string;
  rules: string;
  points: number;
  format: string;
  note: string;
}

export interface TeamRow extends Named {
  blurb: string;
  points: number;
  text: string;
  units: (Named & { points: number })[];
  draft: Draft;
  is_mine: boolean;
}

export interface Check {
  legal: boolean;
  points: number;
  units: (Named & { points: number })[];
  themes: string[];
  problems: string[];
  doubts: string[];
  remarks: string[];
  cards: Record<string, CardView | undefined>;
  maps: Named[];
  not_owned: Record<string, number>;
  text: string;
}

export interface Choice {
  pick: Pick;
  name: string;
  set_name: string;
  type: string;
  points: number;
}

export interface ListLine {
  line: number;
  text: string;
  section: string;
  count: number;
  note: string;
  /** The index of the line whose figure carries this. */
  carrier: number | null;
  chosen: Choice | null;
  doubt: string;
  choices: Choice[];
}

export interface ReadList {
  draft: Draft;
  lines: ListLine[];
  check: Check;
}

export interface Format {
  name: string;
  dated: string;
  released_from: string;
  released_to: string;
  sets: string[];
  banned: string[];
  banned_types: string[];
  note: string;
}

export interface FormatRow {
  id: string;
  format: Format;
  is_mine: boolean;
}
