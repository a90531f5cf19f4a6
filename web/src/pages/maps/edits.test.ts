import { describe, expect, it } from "vitest";
import * as draw from "./edits";

const field = draw.blank("Field", { x: 4, y: 3 });
const at = draw.pointOf;

describe("drawing a map", () => {
  it("names squares past column Z", () => {
    expect(draw.nameOf({ x: 27, y: 9 })).toBe("AB10");
    expect(at("AB10")).toEqual({ x: 27, y: 9 });
  });

  it("paints a block whichever corner comes first, and leaves the old map alone", () => {
    expect(draw.paint(field, "rows", draw.block(at("C2"), at("B1")), "w").rows).toEqual([
      ".ww.",
      ".ww.",
      "....",
    ]);
    expect(field.rows).toEqual(["....", "....", "...."]);
  });

  it("fills in a layer that the map did not have", () => {
    expect(draw.paint(field, "elevation", [at("D3")], "2").elevation).toEqual(["1111", "1111", "1112"]);
  });

  it("walls a room, except along the border", () => {
    expect(draw.border(field, draw.block(at("A1"), at("B1")), "around").sort()).toEqual([
      "A1-A2",
      "B1-B2",
      "B1-C1",
    ]);
  });

  it("keeps one wall on an edge", () => {
    const walled = draw.setWalls(draw.setWalls(field, ["A1-B1"], "normal"), ["A1-B1"], "door");
    expect(walled.walls).toEqual([{ edge: "A1-B1", kind: "door" }]);
    expect(draw.setWalls(walled, ["A1-B1"], null).walls).toEqual([]);
  });

  it("names an edge after a half turn with its upper left square first", () => {
    expect(draw.oppositeEdge(field, "A1-B1")).toBe("C3-D3");
  });

  it("drops what a smaller map has no room for", () => {
    const busy = {
      ...field,
      walls: [{ edge: "A1-B1" }, { edge: "B1-C1" }],
      ramps: ["A2-A3"],
      starting: ["A1", "D1"],
    };
    expect(draw.resize(busy, { x: 2, y: 2 })).toMatchObject({
      rows: ["..", ".."],
      walls: [{ edge: "A1-B1" }],
      ramps: [],
      starting: ["A1"],
    });
  });

  it("finds ramps that lead nowhere", () => {
    const hill = draw.setRamps(draw.paint(field, "elevation", [at("A1")], "2"), ["A1-B1", "B1-C1"], true);
    expect(draw.levelRamps(hill)).toEqual(["B1-C1"]);
  });
});
