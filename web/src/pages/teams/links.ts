/** Where a team can be taken. Each link holds the exported list, so it needs nothing to be saved. */

import { address } from "$lib/api";
import type { Draft } from "./types";

export const sharePath = (list: string): string => address("/teams/new", { list });

export const sheetPath = (list: string): string => address("/teams/sheet", { list });

export const playPath = (list: string, { points, rules, maps }: Draft): string =>
  address("/", { force: list, points, rules, map: maps[0] });

export const simulatePath = (list: string, { rules, maps }: Draft): string =>
  address("/sim", { a: list, rules, map: maps });

export const openingPath = (list: string, { points, rules, maps }: Draft): string =>
  address("/teams/opening", { list, points, rules, map: maps[0] });
