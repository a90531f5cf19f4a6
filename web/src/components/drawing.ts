/** What the parts of a map drawing share. */

import { getContext, setContext } from "svelte";
import type { LabelData, MapData } from "$lib/views";

/** A map as the server shows it, or as it is stored, with defaults left out. */
export type DrawnMap = Pick<MapData, "rows"> &
  Partial<
    Pick<MapData, "name" | "elevation" | "indoor" | "ramps" | "starting" | "starting_four" | "ziplines">
  > & {
    walls?: { edge: string; kind?: string }[];
    labels?: (Pick<LabelData, "at" | "text"> & Partial<LabelData>)[];
  };

const TURN = Symbol();

export function provideTurn(degrees: () => number): void {
  setContext(TURN, degrees);
}

/** How far the enclosing map is turned. Lettering turns back by as much, to stay upright. */
export function mapTurn(): () => number {
  return getContext<(() => number) | undefined>(TURN) ?? (() => 0);
}

const SHAPES = [
  "M-17 0a17 17 0 1 0 34 0a17 17 0 1 0-34 0z",
  "M-10.5-16h21q5.5 0 5.5 5.5v21q0 5.5-5.5 5.5h-21q-5.5 0-5.5-5.5v-21q0-5.5 5.5-5.5z",
  "M-4-18q4-3.5 8 0l14 14q3.5 4 0 8l-14 14q-4 3.5-8 0l-14-14q-3.5-4 0-8z",
  "M-9.5-16.5h19l9 16.5-9 16.5h-19l-9-16.5z",
  "M0-19l19 14-7 22h-24l-7-22z",
];

/** A side's outline, 40 units across: circle, square, diamond, hexagon or pentagon. */
export const sideShape = (side: number): string => SHAPES[side % SHAPES.length];

export const sideColour = (side: number): string => `var(--side-${side % SHAPES.length})`;

export function initials(name: string): string {
  const all = name.replace(/\(.*?\)|['’.]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  const words = all.filter((word) => !/^(the|of|and|\d+)$/i.test(word));
  const [first = "", second] = words.length ? words : all;
  const letters = [...first];
  return (
    (letters[0] ?? "").toUpperCase() +
    (second ? [...second][0].toUpperCase() : (letters[1] ?? "").toUpperCase())
  );
}

/** Initials by name, with a later letter for a name whose own are taken. Numbered twins share theirs. */
export function distinctInitials(names: string[]): Map<string, string> {
  const stem = (name: string): string => name.replace(/ \d+$/, "");
  const [given, usual] = [new Map<string, string>(), names.map(initials)];
  for (const name of new Set(names.map(stem))) {
    const [own, taken] = [initials(name), [...given.values()]];
    const others = (name.toUpperCase().match(/\p{L}/gu) ?? []).slice(1).map((letter) => [...own][0] + letter);
    const other = others.find((each) => !taken.includes(each) && !usual.includes(each));
    given.set(name, taken.includes(own) ? (other ?? own) : own);
  }
  return new Map(names.map((name) => [name, given.get(stem(name))!]));
}

const LETTERS = Symbol();

export function provideInitials(byName: () => Map<string, string>): void {
  setContext(LETTERS, byName);
}

/** The letters on a figure's disc: in a game, those that tell it from the others. */
export function discLetters(): (name: string) => string {
  const byName = getContext<(() => Map<string, string>) | undefined>(LETTERS);
  return (name) => byName?.().get(name) ?? initials(name);
}
