import type { MapData, Named } from "$lib/views";

export interface Role {
  name: string;
  aim: string;
  units: string[];
}

export interface Chapter {
  id: string;
  kind: "lesson" | "guided" | "scenario";
  title: string;
  story: string;
  /** Why it cannot be played with this library, if it cannot. */
  missing: string;
  /** What its source left open, and how we settled it. */
  choices: string[];
  map: MapData | null;
  roles: Role[];
}

export interface Coaching {
  id: string;
  kind: Chapter["kind"];
  title: string;
  /** What to do now or, once the game is over, what was learnt. */
  advice: string;
  step: number;
  steps: number;
  completed: boolean;
  next: Named | null;
}
