/** What the player is looking at, which changes nothing in the game. */

import { covered } from "$lib/squares";
import type { FigureView, GameView, LogLine } from "$lib/views";

export class Focus {
  /** The figure under the pointer, and the one last picked. */
  pointed = $state<string | null>(null);
  pinned = $state<string | null>(null);
  /** Whether the player has picked a figure since the game last moved on. */
  isStudying = $state(false);
  /** The key of a card that belongs to no figure. */
  card = $state<string | null>(null);
  square = $state<string | null>(null);
  cursor = $state<string | null>(null);
  line = $state.raw<LogLine | null>(null);
  /** The squares of the option under the pointer. */
  marks = $state.raw<string[]>([]);
  /** Takes the clicks on the map while a by-hand control wants a square. */
  onsquare: ((square: string) => void) | null = null;
  tab = $state("log");
  /** On a phone: whether the sheet with the card and the log is pulled up. */
  sheet = $state(false);
  trail = $state(true);
  sight = $state(false);
  threat = $state(false);

  pin(figure: string): void {
    [this.pinned, this.card] = [figure, null];
  }

  open(tab: string): void {
    [this.tab, this.sheet] = [tab, true];
  }
}

export function figureAt(game: GameView, square: string | null): FigureView | undefined {
  return game.figures.find(({ at, base }) => square && at && covered(at, base).includes(square));
}

/** The moves and attacks of the latest turn that was not this side's. */
export function lastTurn(log: LogLine[], seat: number | null): LogLine[] {
  const start = log.findLastIndex(({ kind, side }) => kind === "turn" && side !== seat);
  if (start < 0) return [];
  const rest = log.slice(start + 1);
  const end = rest.findIndex(({ kind }) => kind === "turn");
  return rest.slice(0, end < 0 ? undefined : end).filter(({ kind }) => kind === "move" || kind === "attack");
}

const OUTCOMES = ["attack", "damage", "heal", "ko", "hand"];

/** What came of the latest action; or, until the first action of a turn, of the whole turn before. */
export function outcome(log: LogLine[]): LogLine[] {
  const last = (kind: string, end = log.length): number =>
    log.findLastIndex((line, n) => n < end && line.kind === kind);
  const [action, turn] = [last("action"), last("turn")];
  const latest = Math.max(action, turn);
  const start = action > turn ? action : last("turn", turn);
  return log.filter(
    ({ kind }, n) => n > start && (OUTCOMES.includes(kind) || (n > latest && kind === "plain")),
  );
}

/** The quarter turns that bring a starting area nearest to the player. */
export function turnFor([x, y]: number[], width: number, height: number): number {
  const [across, down] = [x / width - 0.5, y / height - 0.5];
  if (Math.abs(across) > Math.abs(down) + 0.1) return across > 0 ? 1 : 3;
  return down < 0 ? 2 : 0;
}
