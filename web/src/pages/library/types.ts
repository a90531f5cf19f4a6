import type { CardView, Named } from "$lib/views";
import type { Source } from "./source";

export interface SetRow extends Named {
  released: string;
  units: number;
  is_own: boolean;
}

export interface Overview {
  units: number;
  characters: number;
  maps: number;
  sets: SetRow[];
  teams: Named[];
  types: Named[];
  keywords: string[];
  errata: Named[];
}

export interface UnitRow {
  card: CardView;
  set_name: string;
  released: string;
  owned: number;
  is_own: boolean;
  is_corrected: boolean;
}

export interface UnitPage {
  total: number;
  /** Units whose text is still being compiled for the “fully automatic” filter. */
  pending: number;
  units: UnitRow[];
}

export interface UnitDetail extends UnitRow {
  source: Source;
}

export interface Preview {
  card: CardView;
  warnings: string[];
  is_taken: boolean;
}

export const unitPath = (id: string): string => `/library/${encodeURIComponent(id)}`;

export const unitRoute = (id: string): string => `/api/units/${encodeURIComponent(id)}`;
