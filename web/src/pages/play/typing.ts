/** Tells a typed square (`E7`) from a letter's own shortcut (`E`) by waiting a moment for a digit. */

const PAUSE_MS = 450;

export class SquareTyper {
  #typed = "";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly onsquare: (square: string) => void,
    readonly onletter: (letter: string) => void,
  ) {}

  /** Whether the key was taken. */
  press(key: string): boolean {
    const longer = this.#typed + key.toUpperCase();
    const goesOn = key.length === 1 && /^(A[A-Z]|[A-Z])([1-9]\d?)?$/.test(longer);
    if (!goesOn) this.flush();
    if (!goesOn && !/^[a-z]$/i.test(key)) return false;
    this.#typed += key.toUpperCase();
    if (/\d/.test(key)) this.onsquare(this.#typed);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), PAUSE_MS * (/\d/.test(key) ? 2 : 1));
    return true;
  }

  flush(): void {
    const typed = this.#typed;
    this.#typed = "";
    if (typed.length === 1) this.onletter(typed);
  }
}
