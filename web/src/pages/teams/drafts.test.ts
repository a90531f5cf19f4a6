import { expect, it } from "vitest";
import { blankDraft, pickOf, settled } from "./drafts";

const choice = (unit, type = "character") => ({ pick: pickOf(unit), type });
const line = (more) => ({ section: "main", count: 1, note: "", carrier: null, chosen: null, ...more });

it("gives each copy of a settled figure what the list had it carry", () => {
  const lines = [line({ count: 2, note: "taxi" }), line({ carrier: 0, chosen: choice("belt", "equipment") })];
  const { entries } = settled(blankDraft("2021"), lines, { 0: choice("hero") });
  expect(entries).toEqual(Array(2).fill({ ...pickOf("hero"), assigned: ["belt"], note: "taxi" }));
});

it("keeps equipment whose figure was left out, and keeps the sideline apart", () => {
  const lines = [
    line({}),
    line({ carrier: 0, chosen: choice("belt", "equipment") }),
    line({ section: "sideline" }),
  ];
  const draft = settled(blankDraft("2021"), lines, { 0: null, 2: choice("spare") });
  expect([draft.entries, draft.sideline]).toEqual([[pickOf("belt")], [pickOf("spare")]]);
});
