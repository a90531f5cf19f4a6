/** A value with undo and redo. */

const KEPT = 200;

export class History<T> {
  #past = $state.raw<T[]>([]);
  #future = $state.raw<T[]>([]);
  #now: T;

  constructor(first: T) {
    this.#now = $state.raw(first);
  }

  get now(): T {
    return this.#now;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** A change that changes nothing is not a step. */
  change(next: T): void {
    if (JSON.stringify(next) === JSON.stringify(this.#now)) return;
    this.#past = [...this.#past.slice(1 - KEPT), this.#now];
    this.#future = [];
    this.#now = next;
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#future = [this.#now, ...this.#future];
    this.#now = this.#past.at(-1)!;
    this.#past = this.#past.slice(0, -1);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#past = [...this.#past, this.#now];
    [this.#now, ...this.#future] = this.#future;
  }
}
