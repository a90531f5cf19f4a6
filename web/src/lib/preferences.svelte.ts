/** Choices that several pages share. */

import { recall, remember } from "./storage";

const DEFAULTS = {
  rules: "2021",
  /** Whether dial cells show their power's short code. */
  codes: false,
  /** Milliseconds for each of the opponent's actions. */
  pace: 900,
};

export const preferences = $state({ ...DEFAULTS, ...recall("preferences", {}) });

export function prefer(changes: Partial<typeof DEFAULTS>): void {
  remember("preferences", Object.assign(preferences, changes));
}
