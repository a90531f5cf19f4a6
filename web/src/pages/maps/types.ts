import type { MapData } from "$lib/views";
import type { Drawing } from "./edits";

export interface MapRow {
  map: MapData;
  date: string;
  kind: string;
  is_own: boolean;
}

export interface MapPage {
  total: number;
  sizes: string[];
  maps: MapRow[];
}

export interface MapDetail extends MapRow {
  stored: Drawing;
  specials: { kind: string; counts_as: string; choices: string[] }[];
  may_change: boolean;
  warnings: string[];
}

export const mapPath = (id: string): string => `/maps/${id.split("/").map(encodeURIComponent).join("/")}`;

export const mapRoute = (id: string): string => `/api${mapPath(id)}`;
