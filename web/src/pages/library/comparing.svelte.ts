/** The units that are set aside to be compared. */

import { address } from "$lib/api";
import { recall, remember } from "$lib/storage";

let ids = $state.raw(recall<string[]>("compared", []));

export const compared = (): string[] => ids;

export function setCompared(next: string[]): void {
  remember("compared", (ids = next));
}

export function toggleCompared(id: string): void {
  setCompared(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]);
}

export const comparePath = (units: string[]): string => address("/library/compare", { units: units.join() });
