import { expect, test } from "vitest";
import { shortCode, strips } from "./dials";
import { distinctInitials, initials } from "./drawing";

const numbers = (clicks) =>
  strips(
    clicks.map((number) => ({ number })),
    true,
  ).map((strip) => strip.map((click) => click?.number ?? "KO"));

test("a dial shows its KO gaps, and wraps after twelve clicks", () => {
  expect(numbers([1, 2, 5])).toEqual([[1, 2, "KO", 5, "KO"]]);
  expect(numbers(Array.from({ length: 14 }, (_, n) => n + 1))[1]).toEqual([13, 14, "KO"]);
});

test("initials skip articles, numbers and brackets", () => {
  expect(["The Great Gregor", "Moth 2", "Émile (Retired)", "13", ""].map(initials)).toEqual([
    "GG",
    "MO",
    "ÉM",
    "13",
    "",
  ]);
});

test("powers have short codes", () => {
  expect(["Blades/Claws/Fangs", "Charge"].map(shortCode)).toEqual(["BCF", "CHA"]);
});

test("figures with like names get unlike initials, and twins the same", () => {
  const names = ["Cypress", "Cymbal", "Cog 1", "Cog 2", "Candle Maker"];
  expect([...distinctInitials(names).values()]).toEqual(["CY", "CB", "CO", "CO", "CM"]);
});
