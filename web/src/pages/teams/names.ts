import { t } from "$lib/i18n.svelte";

export const editions = (): Record<string, string> => ({
  "2021": t("2021 rules"),
  "2026": t("2026 rules"),
  "2010": t("2010 rules"),
  classic: t("Classic rules"),
});

/** In the order to offer them; an object's keys would put the years in their own. */
export const EDITIONS = ["2021", "2026", "2010", "classic"];

export const objectNames = (): Record<string, string> => ({
  light: t("Light object"),
  heavy: t("Heavy object"),
  immobile: t("Immobile object"),
  hindering: t("Hindering marker"),
  blocking: t("Blocking marker"),
  water: t("Water marker"),
  elevated: t("Elevated marker"),
});

/** The 3D objects of the classic rules. */
export const modelNames = (): Record<string, string> => ({
  mailbox: t("Mailbox"),
  crate: t("Crate"),
  office_desk: t("Office desk"),
  bookcase: t("Bookcase"),
  broken_drone: t("Broken drone"),
  dumpster: t("Dumpster"),
  generator: t("Generator"),
  computer: t("Computer terminal"),
  soda_machine: t("Soda machine"),
  light_post: t("Light post"),
});

export const objectName = (kind: string): string => ({ ...objectNames(), ...modelNames() })[kind] ?? kind;

/** What a force may bring under an edition. The server has the last word. */
export function objectsOffered(rules: string): string[] {
  const plain = Object.keys(objectNames()).slice(0, rules === "2026" ? undefined : 3);
  return rules === "classic" ? [...plain, ...Object.keys(modelNames())] : plain;
}
