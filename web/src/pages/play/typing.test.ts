import { afterEach, expect, test, vi } from "vitest";
import { SquareTyper } from "./typing";

afterEach(() => vi.useRealTimers());

function type(...keys) {
  vi.useFakeTimers();
  const heard = [];
  const typer = new SquareTyper(
    (square) => heard.push(`square ${square}`),
    (letter) => heard.push(`letter ${letter}`),
  );
  for (const key of keys) if (!typer.press(key)) heard.push(`left ${key}`);
  vi.runAllTimers();
  return heard;
}

test("E7 is a square, and does not end the turn", () => {
  expect(type("e", "7")).toEqual(["square E7"]);
  expect(type("a", "b", "1", "2")).toEqual(["square AB1", "square AB12"]);
});

test("a letter alone is a shortcut, and a digit alone is left for the actions", () => {
  expect(type("e", "e")).toEqual(["letter E", "letter E"]);
  expect(type("3", "Enter")).toEqual(["left 3", "left Enter"]);
});
