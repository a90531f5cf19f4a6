/** Small things that several event pages say in the same way. */

import { t } from "$lib/i18n.svelte";
import type { Call, EventView, Format, Round, Settings, Status } from "./types";

export const formatNames = (): Record<Format, string> => ({
  constructed: t("Constructed"),
  floor: t("Floor"),
  sealed: t("Sealed"),
  draft: t("Booster Draft"),
  battle_royale: t("Battle Royale"),
});

export const statusName = (status: Status): string =>
  ({
    active: t("playing"),
    dropped: t("dropped"),
    forfeited: t("dropped by forfeit"),
    disqualified: t("disqualified"),
    ejected: t("ejected"),
  })[status];

export const callName = (call: Call): string =>
  ({
    start: t("The round has begun"),
    halfway: t("20 to 30 minutes left"),
    closing: t("5 to 10 minutes left"),
    time: t("Time! Finish the declared action"),
  })[call];

export const rarityName = (rarity: string): string =>
  ({
    common: t("common"),
    uncommon: t("uncommon"),
    rare: t("rare"),
    super_rare: t("super rare"),
    chase: t("chase"),
  })[rarity] ?? rarity.replaceAll("_", " ");

/** A round of the cut, by its number of matches. */
export function stageName(matches: number): string {
  if (matches > 4) return t("Top {size}", { size: matches * 2 });
  return matches === 1 ? t("Final") : matches === 2 ? t("Semi-finals") : t("Quarter-finals");
}

export const roundName = ({ championship, games, number }: Round): string =>
  championship ? stageName(games.length) : t("Round {round}", { round: number });

export const isRoyale = (settings: Settings): boolean => settings.format === "battle_royale";
export const isDrafted = (settings: Settings): boolean => settings.format === "draft" || isRoyale(settings);
export const isLimited = (settings: Settings): boolean => settings.format === "sealed" || isDrafted(settings);
export const hasBoosters = (event: EventView): boolean =>
  event.pods.length > 0 || event.players.some((player) => player.boosters.length);

/** 100 points for a booster of four and 150 for one of five, rounded up to a hundred. */
export const limitedTotal = (boosters: number, size: number): number =>
  Math.ceil((boosters * (size >= 5 ? 150 : 100)) / 100) * 100;

export function timeText(seconds: number): string {
  const left = Math.max(seconds, 0);
  const two = (value: number): string => String(Math.floor(value)).padStart(2, "0");
  const minutes = left < 6000 ? two(left / 60) : `${Math.floor(left / 3600)}:${two((left / 60) % 60)}`;
  return `${minutes}:${two(left % 60)}`;
}

export const lines = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

export function recordOf(event: EventView, player: number): string {
  const line = event.standings.find((each) => each.player === player);
  return line ? `${line.wins}–${line.losses}` : "";
}
