/** A situation as its file has it, and the page's changes to one. Each change gives a new situation. */

import type { CardView, GameView, LogLine, SightView } from "$lib/views";

export interface Figure {
  side: string;
  at: string;
  name?: string;
  unit?: string;
  points?: number;
  click?: number;
  tokens?: number;
  speed?: number;
  attack?: number;
  defense?: number;
  damage?: number;
  range?: number;
  bolts?: number;
  size?: string;
  base?: string;
  holding?: string;
  powers?: string[];
  abilities?: string[];
  teams?: string[];
  traits?: string[];
  dial?: unknown[];
}

export interface Step {
  figure?: string;
  do?: string;
  ask?: string;
  of?: string[];
  to?: string;
  then_to?: string;
  pick_up?: string;
  put_down?: string;
  via?: string[];
  squares?: string[];
  targets?: string[];
  carry?: Record<string, string>;
  value?: string;
  by?: number;
  power?: string;
  use?: { figure?: string; power: string; targets?: string[] }[];
  knockback?: number;
}

export interface Situation {
  title?: string;
  rules?: string;
  map?: { name?: string };
  figures: Record<string, Figure>;
  objects?: { kind: string; at: string }[];
  active?: string;
  dice?: number[];
  steps?: Step[];
}

export interface Ruling {
  game: GameView;
  cards: Record<string, CardView>;
  powers: Record<string, string[]>;
  steps: { is_legal: boolean; answer: string; why: string; log: LogLine[]; dice_before: number }[];
  roll: { text: string; dice: number } | null;
  dice_used: number;
  findings: { topic: string; answer: string; tone: string; reasons: string[]; rules: string[] }[];
  line: SightView | null;
  reach: string[];
  actions: { id: string; name: string; why_not: string }[];
}

export const SIDES = ["A", "B", "C", "D"];

/** Keys have no digit, so that none is taken for a square. */
export function freshKey(situation: Situation): string {
  for (let count = 0; ; count++) {
    const key = String.fromCharCode(65 + (count % 26)).repeat(1 + Math.floor(count / 26));
    if (!Object.hasOwn(situation.figures, key)) return key;
  }
}

export function withFigure(situation: Situation, key: string, figure: Figure): Situation {
  return { ...situation, figures: { ...situation.figures, [key]: figure } };
}

/** Steps may name it, so they go with it. */
export function withoutFigure(situation: Situation, key: string): Situation {
  const figures = Object.fromEntries(Object.entries(situation.figures).filter(([each]) => each !== key));
  return { ...situation, figures, steps: [], dice: [] };
}

/** Puts an object or a marker in a square, or takes the same kind away. */
export function toggleObject(situation: Situation, kind: string, at: string): Situation {
  const objects = situation.objects ?? [];
  const others = objects.filter((each) => each.at !== at || each.kind !== kind);
  return { ...situation, objects: others.length < objects.length ? others : [...objects, { kind, at }] };
}

export const toggled = (items: string[] = [], item: string): string[] =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
