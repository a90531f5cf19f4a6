/** What the kinds of square and wall are called. */

import { t } from "$lib/i18n.svelte";

export const terrainKinds = () => [
  { id: "clear", letter: ".", name: t("Clear") },
  { id: "hindering", letter: "h", name: t("Hindering") },
  { id: "blocking", letter: "#", name: t("Blocking") },
  { id: "water", letter: "w", name: t("Water") },
  { id: "obscuring", letter: "o", name: t("Obscuring") },
  { id: "window", letter: "g", name: t("Window") },
  { id: "special", letter: "s", name: t("Special") },
  { id: "special2", letter: "t", name: t("Second special") },
];

export const wallKinds = () => [
  { id: "normal", name: t("Wall") },
  { id: "glass", name: t("Glass") },
  { id: "glass2", name: t("Second glass") },
  { id: "door", name: t("Door") },
  { id: "door2", name: t("Second door") },
  { id: "forceField", name: t("Force field") },
  { id: "chainLinkFence", name: t("Chain-link fence") },
  { id: "levelSeparator", name: t("Level separator") },
];

export const roofs = (): Record<string, string> => ({
  outdoor: t("Outdoor"),
  indoor: t("Indoor"),
  mixed: t("Partly indoor"),
});

/** The name of a kind of square or wall, or of what one may count as. */
export const kindName = (id: string): string =>
  [
    ...terrainKinds(),
    ...wallKinds(),
    { id: "wall", name: t("Wall") },
    { id: "none", name: t("Nothing") },
  ].find((kind) => kind.id === id)?.name ?? id;
