/** The editor's tools. One paints squares, or else sets what lies on edges. */

import type { DrawnMap } from "$components/drawing";
import { t } from "$lib/i18n.svelte";
import { markArea, paint, setRamps, setWalls, wallAt } from "./edits";
import type { Area, Drawing, Layer, Point } from "./edits";
import { terrainKinds, wallKinds } from "./terms";

export interface Tool {
  id: string;
  name: string;
  sample: Partial<DrawnMap>;
  /** Whether a map shows it, for the key. Plain ground is in no key. */
  isOn?: (map: Drawing) => unknown;
  onSquares?: (map: Drawing, points: Point[]) => Drawing;
  /** Where all the edges already have it, this takes it away. */
  onEdges?: (map: Drawing, edges: string[]) => Drawing;
}

const brush = (name: string, layer: Layer, letter: string): Tool => ({
  id: layer + letter,
  name,
  sample: { [layer]: [letter] },
  isOn: (map) => !".1".includes(letter) && map[layer]?.some((row) => row.includes(letter)),
  onSquares: (map, points) => paint(map, layer, points, letter),
});

const area = (name: string, id: Area): Tool => ({
  id,
  name,
  sample: { [id]: ["A1"] },
  isOn: (map) => map[id]?.length,
  onSquares: (map, points) => markArea(map, id, points, true),
});

const wall = ({ id, name }: { id: string; name: string }): Tool => ({
  id,
  name,
  sample: { rows: [".."], walls: [{ edge: "A1-B1", kind: id }] },
  isOn: (map) => map.walls?.some(({ kind = "normal" }) => kind === id),
  onEdges: (map, edges) => setWalls(map, edges, edges.every((edge) => wallAt(map, edge) === id) ? null : id),
});

export const toolGroups = (): { name: string; tools: Tool[] }[] => [
  { name: t("Terrain"), tools: terrainKinds().map(({ name, letter }) => brush(name, "rows", letter)) },
  {
    name: t("Elevation"),
    tools: [
      ...[..."123456"].map((level) => brush(t("Level {level}", { level }), "elevation", level)),
      {
        id: "ramp",
        name: t("Ramp"),
        sample: { rows: [".."], ramps: ["A1-B1"] },
        isOn: (map) => map.ramps?.length,
        onEdges: (map, edges) => setRamps(map, edges, !edges.every((edge) => map.ramps?.includes(edge))),
      },
    ],
  },
  {
    name: t("Walls"),
    tools: [
      ...wallKinds().map(wall),
      { id: "gap", name: t("No wall"), sample: {}, onEdges: (map, edges) => setWalls(map, edges, null) },
    ],
  },
  {
    name: t("Areas"),
    tools: [
      brush(t("Indoor"), "indoor", "i"),
      brush(t("Outdoor"), "indoor", "."),
      area(t("Starting area"), "starting"),
      area(t("Four-player area"), "starting_four"),
      {
        id: "unmark",
        name: t("No starting area"),
        sample: {},
        onSquares: (map, points) =>
          markArea(markArea(map, "starting", points, false), "starting_four", points, false),
      },
      { id: "label", name: t("Label"), sample: { labels: [{ at: "A1", text: "Abc" }] } },
    ],
  },
];
