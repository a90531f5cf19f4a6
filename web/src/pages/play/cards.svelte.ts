/** A game's cards. They seldom change, so they travel apart from its view. */

import { untrack } from "svelte";
import { language } from "$lib/i18n.svelte";
import { attempt } from "$lib/sharing";
import type { CardView, GameView } from "$lib/views";

export type Cards = Record<string, CardView>;

/** Call while a component starts. It asks again whenever the game shows a card that it lacks. */
export function cardsOf(game: () => GameView | null | undefined, ask: () => Promise<Cards>): { all: Cards } {
  let all = $state.raw<Cards>({});
  const wanted = $derived.by(() => {
    const keys = [...(game()?.figures ?? []), ...(game()?.pieces ?? [])].flatMap(({ card }) => card ?? []);
    return keys.length ? [language(), ...keys.filter((key, n) => keys.indexOf(key) === n).sort()].join() : "";
  });

  $effect(() => {
    if (!wanted) return;
    void attempt(async () => {
      const found = await untrack(ask);
      all = { ...all, ...found };
    });
  });

  return {
    get all() {
      return all;
    },
  };
}
