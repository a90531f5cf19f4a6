/** The by-hand controls. Each is a few fields, and the engine's verb that they make. */

import { t } from "$lib/i18n.svelte";

export interface Form {
  amount: number;
  kind: string;
  value: string;
  power: string;
  until: string;
  square: string;
  name: string;
  piece: string;
  marker: string;
  effect: number | null;
  zone: string;
  unit: string;
}

export interface Adjustment {
  name: string;
  fields: (keyof Form)[];
  verb: (form: Form) => Record<string, unknown>;
}

const who = { is: "Me" };
const lasting = (effect: object, until: string) => ({
  is: "Apply",
  who,
  effects: [effect],
  until,
  outlasts: true,
});
const place = (square: string): string => square.trim().toUpperCase();

export const adjustments = (): Record<string, Adjustment> => ({
  damage: {
    name: t("Deal damage"),
    fields: ["amount", "kind"],
    verb: ({ amount, kind }) => ({ is: "Deal", who, amount, kind }),
  },
  heal: { name: t("Heal"), fields: ["amount"], verb: ({ amount }) => ({ is: "Heal", who, amount }) },
  click: {
    name: t("Turn to a click"),
    fields: ["amount"],
    verb: ({ amount }) => ({ is: "TurnTo", who, click: amount }),
  },
  token: { name: t("Give an action token"), fields: [], verb: () => ({ is: "GiveToken", who }) },
  clear: { name: t("Remove an action token"), fields: [], verb: () => ({ is: "RemoveToken", who }) },
  place: {
    name: t("Place in a square"),
    fields: ["square"],
    verb: ({ square }) => ({ is: "PlaceAt", at: place(square) }),
  },
  modify: {
    name: t("Modify a value"),
    fields: ["value", "amount", "until"],
    verb: ({ value, amount, until }) => lasting({ is: "Adjust", quantity: value, amount }, until),
  },
  grant: {
    name: t("Grant a power"),
    fields: ["power", "until"],
    verb: ({ power, until }) => lasting({ is: "Grant", ability: power }, until),
  },
  deny: {
    name: t("Take a power away"),
    fields: ["power", "until"],
    verb: ({ power, until }) => lasting({ is: "Deny", ability: power }, until),
  },
  end: {
    name: t("End an effect"),
    fields: ["effect"],
    verb: ({ effect }) => ({ is: "EndEffect", id: effect }),
  },
  roll: {
    name: t("Roll dice"),
    fields: ["amount"],
    verb: ({ amount }) => ({ is: "RollDice", dice: Math.max(1, Math.min(6, amount)) }),
  },
  move: {
    name: t("Move at no cost"),
    fields: ["amount"],
    verb: ({ amount }) => ({ is: "Move", squares: amount, optional: true }),
  },
  attack: {
    name: t("Attack at no cost"),
    fields: [],
    verb: () => ({ is: "MakeAttack", terms: { optional: true } }),
  },
  counter: {
    name: t("Give or take named tokens"),
    fields: ["name", "amount"],
    verb: ({ name, amount }) => ({ is: "ChangeCounter", who, name: name.trim(), amount }),
  },
  leave: { name: t("Take off the map"), fields: ["zone"], verb: ({ zone }) => ({ is: "SendTo", who, zone }) },
  figure: {
    name: t("Add a figure to its force"),
    fields: ["unit", "square"],
    verb: ({ square }) => ({ is: "AddFigure", at: place(square) }),
  },
  marker: {
    name: t("Add a marker or an object"),
    fields: ["marker", "square"],
    verb: ({ marker, square }) => ({ is: "AddPiece", kind: marker, at: place(square) }),
  },
  shift: {
    name: t("Move a marker or an object"),
    fields: ["piece", "square"],
    verb: ({ piece, square }) => ({ is: "MovePiece", piece, at: place(square) }),
  },
  hold: { name: t("Hold an object"), fields: ["piece"], verb: ({ piece }) => ({ is: "MovePiece", piece }) },
  equip: {
    name: t("Equip an object"),
    fields: ["piece"],
    verb: ({ piece }) => ({ is: "MovePiece", piece, equip: true }),
  },
  remove: {
    name: t("Remove a marker or an object"),
    fields: ["piece"],
    verb: ({ piece }) => ({ is: "MovePiece", piece, remove: true }),
  },
  destroy: {
    name: t("Destroy a square or a wall (C1-C2)"),
    fields: ["square"],
    verb: ({ square }) => ({ is: "DestroyAt", obstacle_at: place(square) }),
  },
  score: {
    name: t("Score points for its side"),
    fields: ["amount"],
    verb: ({ amount }) => ({ is: "Score", points: amount }),
  },
});
