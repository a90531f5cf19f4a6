/** The names that the editor and the filters choose among. */

import { remote, type Remote } from "$lib/remote.svelte";
import { language } from "$lib/i18n.svelte";
import type { Named } from "$lib/views";
import type { Slot } from "./source";

export interface Terms {
  powers: Record<Slot, (Named & { colour: string })[]>;
  symbols: Record<Slot, Named[]>;
  teams: Named[];
  types: Named[];
  properties: Named[];
  movement: Named[];
  targeting: Named[];
  object_keyphrases: Named[];
  figure_keyphrases: Named[];
}

export const loadTerms = (): Remote<Terms> =>
  remote(() => ["/api/reference/terms", { query: { lang: language() } }]);
