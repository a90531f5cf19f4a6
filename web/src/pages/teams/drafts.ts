import type { CardView } from "$lib/views";
import type { Choice, Draft, ListLine, Pick } from "./types";

export const blankDraft = (rules: string): Draft => ({
  name: "",
  entries: [],
  sideline: [],
  objects: [],
  maps: [],
  theme: "",
  rules,
  points: 300,
  format: "",
  note: "",
});

export const pickOf = (unit: string, line = 0): Pick => ({
  unit,
  line,
  paid_texts: [],
  assigned: [],
  note: "",
});

/** What a pick's `line` chooses among. */
export function pricesOf(card: CardView): number[] {
  if (card.lines.length) return card.lines.map(({ points }) => points);
  return card.points.length ? card.points : [0];
}

export const isFigure = (card?: CardView): boolean => !!card?.dials.length;

export const isCarried = (card?: CardView): boolean =>
  ["equipment", "feat", "attachment", "object", "team_ability"].includes(card?.type ?? "");

/** A list's draft once its doubts are settled. `answers` has a choice, or null to leave it out, by line. */
export function settled(draft: Draft, lines: ListLine[], answers: Record<number, Choice | null>): Draft {
  const found: Draft = { ...draft, entries: [], sideline: [] };
  const copies = new Map<number | null, Pick[]>();
  for (const [index, line] of lines.entries()) {
    const choice = line.chosen ?? answers[index];
    if (!choice) continue;
    const carriers = copies.get(line.carrier);
    if (carriers && !["character", "bystander"].includes(choice.type)) {
      for (const carrier of carriers) carrier.assigned.push(...Array(line.count).fill(choice.pick.unit));
      continue;
    }
    const picks = Array.from({ length: line.count }, () => ({
      ...choice.pick,
      assigned: [],
      note: line.note,
    }));
    copies.set(index, picks);
    found[line.section === "sideline" ? "sideline" : "entries"].push(...picks);
  }
  return found;
}
