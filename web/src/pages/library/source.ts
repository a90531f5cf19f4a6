/** A unit in the community's format, which is what the editor changes and the server reads. */

export type Slot = "speed" | "attack" | "defense" | "damage";

export const SLOTS: Slot[] = ["speed", "attack", "defense", "damage"];

export type SourceClick = {
  click_number: number;
  starting_line?: boolean | string;
  stop?: boolean;
} & Partial<Record<`${Slot}_value`, number | string | null> & Record<`${Slot}_power`, string>>;

export interface SourceText {
  type: string;
  description: string;
  name?: string;
  point_value?: number;
  plot_points?: number | string;
  rally_die?: number;
  rally_type?: string;
  reading?: string;
}

export type Source = {
  unit_id: string;
  set_id: string;
  collector_number: string;
  name: string;
  type: string;
  point_values: (number | string)[];
  properties: string[];
  team_abilities: string[];
  keywords: string[];
  special_powers: SourceText[];
  improved_movement: string[];
  improved_targeting: string[];
  object_keyphrases: string[];
  dial: SourceClick[];
  real_name?: string;
  unit_range?: string | number;
  targets?: string | number;
  dimensions?: string;
  object_size?: string;
  map_url?: string;
  red_line?: string;
  continual?: string;
} & Partial<Record<`${Slot}_type`, string>>;

export const hasDial = (type: string): boolean => type === "character" || type === "bystander";

export function blankUnit(): Source {
  const values = { speed_value: 8, attack_value: 10, defense_value: 17, damage_value: 2 };
  return {
    unit_id: "",
    set_id: "own",
    collector_number: "",
    name: "",
    type: "character",
    point_values: [50],
    properties: [],
    team_abilities: [],
    keywords: [],
    special_powers: [],
    improved_movement: [],
    improved_targeting: [],
    object_keyphrases: [],
    dial: [1, 2, 3, 4, 5].map((click_number) => ({
      click_number,
      ...values,
      starting_line: click_number === 1,
    })),
    unit_range: 0,
    targets: 1,
  };
}

/** A copy of the last click, after `gap` KO clicks. */
export function nextClick(dial: SourceClick[], gap = 0): SourceClick {
  const last = dial.at(-1) ?? { ...blankUnit().dial[0], click_number: 0 };
  return { ...last, click_number: last.click_number + 1 + gap, starting_line: !dial.length || gap > 0 };
}

/** Later clicks close up, so that no KO click opens in the middle. */
export function withoutClick(dial: SourceClick[], index: number): SourceClick[] {
  return dial
    .map((click, n) => (n > index ? { ...click, click_number: click.click_number - 1 } : click))
    .filter((_, n) => n !== index)
    .map((click, n) => (n ? click : { ...click, starting_line: click.starting_line || true }));
}

/** The items of a list that was typed with commas, slashes or semicolons between them. */
export const typedList = (text: string, separator = /[,;]/): string[] =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/** The unit as it is sent: a card that has no dial leaves behind the one that the form kept for it. */
export const finished = (unit: Source): Source => (hasDial(unit.type) ? unit : { ...unit, dial: [] });
