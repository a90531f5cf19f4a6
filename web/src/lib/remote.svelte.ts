/** A server's answer that follows the state it was asked from. */

import { untrack } from "svelte";
import { api, messageOf, type Options } from "./api";

export type Question = [path: string, options?: Options];

export interface Remote<T> {
  /** The latest answer, which stays while a newer one is on its way or has failed. */
  readonly value: T | undefined;
  readonly error: string;
  readonly busy: boolean;
  reload(): void;
}

/** Call while a component starts. A changed question waits `pause` ms, and cancels the one before it. */
export function remote<T>(ask: () => Question | null, pause = 0): Remote<T> {
  let value = $state.raw<T>();
  let error = $state("");
  let busy = $state(false);
  let round = $state(0);
  const question = $derived(JSON.stringify(ask()));

  $effect(() => {
    void round;
    const asked: Question | null = JSON.parse(question);
    busy = asked !== null;
    if (!asked) {
      value = undefined;
      error = "";
      return;
    }
    const control = new AbortController();
    const timer = setTimeout(
      async () => {
        try {
          value = await api<T>(asked[0], { ...asked[1], signal: control.signal });
          error = "";
        } catch (failure) {
          if (control.signal.aborted) return;
          error = messageOf(failure);
        }
        busy = false;
      },
      untrack(() => (value === undefined && !error ? 0 : pause)),
    );
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get busy() {
      return busy;
    },
    reload: () => void round++,
  };
}
