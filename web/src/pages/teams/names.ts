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
