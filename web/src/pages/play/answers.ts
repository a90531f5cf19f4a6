/** The engine's answers, as they travel. */

export interface Route {
  is: "Route";
  to: string;
  via?: string[];
  carry?: string[];
  pick_up?: string;
  put_down?: string;
  turn?: boolean;
}

export type Answer =
  | { is: "Pass" }
  | { is: "EndTurn" }
  | { is: "Act"; figure: string; action: string }
  | Route
  | { is: "Squares"; squares: string[] }
  | { is: "Figures"; figures: string[] }
  | { is: "Pick"; option: string }
  | { is: "Shares"; shares: [string, number][] };

export const PASS: Answer = { is: "Pass" };

/** Adds an item, or takes it out if it is there. When the list is full the newest gives way. */
export function toggled(items: string[], item: string, most = Infinity): string[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items.slice(0, most - 1), item];
}
