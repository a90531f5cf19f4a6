import { t } from "$lib/i18n.svelte";
import type { CardView, ClickView } from "$lib/views";
import { ICONS, type IconName } from "./icons";

export const SLOTS = ["speed", "attack", "defense", "damage"];

export const slotNames = (): string[] => [t("Speed"), t("Attack"), t("Defense"), t("Damage")];

export const SLOT_ICONS: IconName[] = ["boot", "fist", "shield", "starburst"];

export function symbolIcon(card: CardView, slot: number): IconName {
  const symbol = card.symbols[slot].id.replace("transport_", "");
  return Object.hasOwn(ICONS, symbol) ? (symbol as IconName) : SLOT_ICONS[slot];
}

/** A power's name in two or three letters, for those who cannot tell the colours apart. */
export function shortCode(name: string): string {
  const words = name.split(/[\s/]+/).filter(Boolean);
  return (words.length > 1 ? words.map((word) => word[0]).join("") : name).slice(0, 3).toUpperCase();
}

const WRAP = 12;

/** A dial's clicks in strips of twelve, with null for each run of KO clicks. */
export function strips(clicks: ClickView[], endsInKo: boolean): (ClickView | null)[][] {
  const columns = clicks.flatMap((click, n) =>
    n && click.number > clicks[n - 1].number + 1 ? [null, click] : [click],
  );
  const all = Array.from({ length: Math.ceil(columns.length / WRAP) }, (_, n) =>
    columns.slice(n * WRAP, (n + 1) * WRAP),
  );
  if (endsInKo) all.at(-1)?.push(null);
  return all;
}
