/** What the simulator's form holds. The browser remembers the last one. */

import { t } from "$lib/i18n.svelte";
import { navigate } from "$lib/router.svelte";
import { recall, remember } from "$lib/storage";
import { firstChoices } from "../home/choices";

const FIRST = {
  a: { force: "lamplighters", list: "" },
  b: { force: "midnight-carnival", list: "" },
  variant: { force: "list", list: "" },
  mirror: false,
  compare: false,
  maps: [] as string[],
  bots: ["quick", "quick"],
  games: 100,
  points: 300,
  seed: 0,
  /** The id of the simulation that it started. */
  started: "",
};

export type Form = typeof FIRST;

export const lastForm = (): Form => ({ ...structuredClone(FIRST), ...recall("simulation", {}) });

export const botNames = (): Record<string, string> => ({
  quick: t("Quick"),
  strong: t("Strong (slow)"),
  gentle: t("Gentle"),
  random: t("Random"),
});

/** Opens the home page with the same forces, for a person to play the first. */
export function playByHand({ a, b, mirror, maps, points }: Form): void {
  const seats = [
    { ...a, player: "human" },
    { ...(mirror ? a : b), player: "quick" },
  ];
  remember("choices", { ...firstChoices(), seats, points, map: maps[0] ?? "random" });
  navigate("/");
}
