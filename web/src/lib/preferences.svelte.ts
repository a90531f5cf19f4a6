/** Choices that several pages share. */

import { recall, remember } from "./storage";

const DEFAULTS = {
  rules: "2021",
  /** Whether dial cells show their power's short code. */
  codes: false,
  /** Quarter turns of a game's map, from having one's own side nearest. */
  turned: 0,
};

export const preferences = $state({ ...DEFAULTS, ...recall("preferences", {}) });

export function prefer(changes: Partial<typeof DEFAULTS>): void {
  remember("preferences", Object.assign(preferences, changes));
}
