import { expect, test } from "vitest";
import type { LogLine } from "$lib/views";
import { outcome } from "./focus.svelte";

const told = (...kinds: string[]): number[] => {
  const log = kinds.map((kind) => ({ kind }) as LogLine);
  return outcome(log).map((line) => log.indexOf(line));
};

test("the outcome is that of the latest action", () => {
  expect(told("turn", "action", "damage", "action", "move", "plain", "attack", "ko")).toEqual([5, 6, 7]);
  expect(told()).toEqual([]);
});

test("a new turn tells what the one before did, and its own first rolls", () => {
  const before = ["turn", "action", "plain", "attack", "action", "damage"];
  expect(told("turn", "action", "ko", ...before, "turn", "plain")).toEqual([6, 8, 10]);
});
