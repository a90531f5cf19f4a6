import { expect, test } from "vitest";
import { stagesOf } from "./stages";
import type { Round } from "./types";

const match = (players: number[], winner?: number) => ({ players, result: winner ? { winner } : null });
const round = (championship: boolean, ...games: object[]) => ({ championship, games }) as Round;
const swiss = round(false, match([1, 2], 1), match([3, 4], 3));

test("there is no bracket before the cut", () => {
  expect(stagesOf([swiss])).toEqual([]);
});

test("winners move on to the rounds that are not paired yet", () => {
  const quarters = round(true, match([1], 1), match([4, 5], 5), match([2, 7]), match([3, 6], 3));
  const stages = stagesOf([swiss, quarters]);
  expect(stages.map(({ isPaired }) => isPaired)).toEqual([true, false, false]);
  expect(stages.slice(1).map(({ places }) => places.map(({ players }) => players))).toEqual([
    [[1, 5], [3]],
    [[]],
  ]);
});

test("nothing follows the final", () => {
  expect(stagesOf([swiss, round(true, match([1, 3], 3))])).toHaveLength(1);
});
