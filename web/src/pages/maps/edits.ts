/** The map editor's changes. Each gives a new map, and carries along whatever it does not touch. */

import { squareName, xy } from "$lib/squares";

/** A `GameMap` as the server stores it. */
export interface Drawing {
  id: string;
  name: string;
  rows: string[];
  elevation?: string[];
  indoor?: string[];
  walls?: { edge: string; kind?: string }[];
  ramps?: string[];
  starting?: string[];
  starting_four?: string[];
  labels?: { at: string; text: string; colour?: string; rotate?: number }[];
  groups?: [string, number][];
  ziplines?: [string, string][];
  special_rules?: string[];
  counts_as?: [string, string][];
  set_name?: string;
  source?: string;
  date?: string;
  notes?: string[];
}

export interface Point {
  x: number;
  y: number;
}

export const MAX_SIDE = 48;

const BLANK = { rows: ".", elevation: "1", indoor: "." };
export type Layer = keyof typeof BLANK;
export type Area = "starting" | "starting_four";

export const nameOf = ({ x, y }: Point): string => squareName(x, y);

export const pointOf = (name: string): Point => ({ x: xy(name)[0], y: xy(name)[1] });

export function edgeOf(a: Point, b: Point): string {
  const ordered = (a.y - b.y || a.x - b.x) < 0 ? [a, b] : [b, a];
  return ordered.map(nameOf).join("-");
}

export const sizeOf = (map: Drawing): Point => ({ x: map.rows[0].length, y: map.rows.length });

export function isOn(map: Drawing, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < map.rows[0].length && y < map.rows.length;
}

export const read = (map: Drawing, layer: Layer, { x, y }: Point): string =>
  map[layer]?.[y]?.[x] ?? BLANK[layer];

function grid(size: Point, letter: (at: Point) => string): string[] {
  const row = (y: number) => Array.from({ length: size.x }, (_, x) => letter({ x, y })).join("");
  return Array.from({ length: size.y }, (_, y) => row(y));
}

export function blank(name: string, size: Point): Drawing {
  return { id: "", name, rows: grid(size, () => ".") };
}

export function block(a: Point, b: Point): Point[] {
  const points = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++)
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) points.push({ x, y });
  return points;
}

/** The same square after a half turn of the map. */
export function opposite(map: Drawing, { x, y }: Point): Point {
  const size = sizeOf(map);
  return { x: size.x - 1 - x, y: size.y - 1 - y };
}

export function paint(map: Drawing, layer: Layer, points: Point[], letter: string): Drawing {
  const painted = new Set(points.map(nameOf));
  return {
    ...map,
    [layer]: grid(sizeOf(map), (at) => (painted.has(nameOf(at)) ? letter : read(map, layer, at))),
  };
}

function toggled(names: string[] = [], changed: string[], on: boolean): string[] {
  return on ? [...new Set([...names, ...changed])] : names.filter((name) => !changed.includes(name));
}

export function markArea(map: Drawing, area: Area, points: Point[], on: boolean): Drawing {
  return { ...map, [area]: toggled(map[area], points.map(nameOf), on) };
}

export function setRamps(map: Drawing, edges: string[], on: boolean): Drawing {
  return { ...map, ramps: toggled(map.ramps, edges, on) };
}

export const wallAt = (map: Drawing, edge: string): string | undefined =>
  map.walls?.filter((wall) => wall.edge === edge).map((wall) => wall.kind ?? "normal")[0];

/** No kind takes the walls away. */
export function setWalls(map: Drawing, edges: string[], kind: string | null): Drawing {
  const kept = (map.walls ?? []).filter((wall) => !edges.includes(wall.edge));
  return { ...map, walls: kind ? [...kept, ...[...new Set(edges)].map((edge) => ({ edge, kind }))] : kept };
}

const STEPS = { north: [0, -1], south: [0, 1], west: [-1, 0], east: [1, 0] };
export type Side = keyof typeof STEPS | "around";

/** The edges on one side of some squares, or all around them. The map's own border has none. */
export function border(map: Drawing, points: Point[], side: Side): string[] {
  const inside = new Set(points.map(nameOf));
  return (side === "around" ? Object.values(STEPS) : [STEPS[side]]).flatMap(([dx, dy]) =>
    points.flatMap((at) => {
      const next = { x: at.x + dx, y: at.y + dy };
      return isOn(map, next) && !inside.has(nameOf(next)) ? [edgeOf(at, next)] : [];
    }),
  );
}

export function oppositeEdge(map: Drawing, edge: string): string {
  const [first, second] = edge.split("-").map((name) => opposite(map, pointOf(name)));
  return edgeOf(first, second);
}

export function setLabel(map: Drawing, at: Point, text: string): Drawing {
  const kept = (map.labels ?? []).filter((label) => label.at !== nameOf(at));
  return { ...map, labels: text ? [...kept, { at: nameOf(at), text }] : kept };
}

/** Grows or crops at the right and the bottom. */
export function resize(map: Drawing, size: Point): Drawing {
  const layer = (name: Layer) => grid(size, (at) => read(map, name, at));
  const fits = (name: string) => pointOf(name).x < size.x && pointOf(name).y < size.y;
  const bothFit = (edge: string) => edge.split("-").every(fits);
  return {
    ...map,
    rows: layer("rows"),
    elevation: layer("elevation"),
    indoor: layer("indoor"),
    walls: map.walls?.filter((wall) => bothFit(wall.edge)),
    ramps: map.ramps?.filter(bothFit),
    starting: map.starting?.filter(fits),
    starting_four: map.starting_four?.filter(fits),
    labels: map.labels?.filter((label) => fits(label.at)),
    groups: map.groups?.filter(([at]) => fits(at)),
    ziplines: map.ziplines?.filter((ends) => ends.every(fits)),
  };
}

/** Ramps that join two squares of one level, which lead nowhere. */
export function levelRamps(map: Drawing): string[] {
  const level = (name: string) => read(map, "elevation", pointOf(name));
  return (map.ramps ?? []).filter((edge) => new Set(edge.split("-").map(level)).size === 1);
}
