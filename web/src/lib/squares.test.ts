import { expect, test } from "vitest";
import { matchPath } from "./paths";
import { centre, covered, edgePath, region, squareName, xy } from "./squares";

test("every square of the largest map reads back from its name", () => {
  for (let x = 0; x < 48; x++) for (const y of [0, 9, 47]) expect(xy(squareName(x, y))).toEqual([x, y]);
  expect(squareName(26, 9)).toBe("AA10");
});

test("a large base covers its squares and has one middle", () => {
  expect(covered("B2", [2, 2])).toEqual(["B2", "C2", "B3", "C3"]);
  expect(centre("B2", [2, 2])).toEqual([2, 2]);
});

test("a wall lies between its two squares", () => {
  expect([edgePath("A1-B1"), edgePath("A1-A2")]).toEqual(["M1 0v1", "M0 1h1"]);
});

test("a region's outline leaves out its inner edges", () => {
  expect(
    region([
      [0, 0],
      [1, 0],
    ]).outline.match(/M/g),
  ).toHaveLength(6);
});

test("a path gives its parameters, even badly escaped ones", () => {
  expect(matchPath("/maps/*name", "/maps/hall/old%20town")).toEqual({ name: "hall/old town" });
  expect(matchPath("/play/:id", "/play/100%")).toEqual({ id: "100%" });
  expect(matchPath("/play/:id", "/play")).toBeNull();
});
