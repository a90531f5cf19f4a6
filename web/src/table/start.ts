import { api } from "$lib/api";
import { navigate } from "$lib/router.svelte";
import { recall, remember } from "$lib/storage";
import type { Keys } from "./types";

export const myName = (): string => recall("name", "");
export const rememberName = (name: string): void => remember("name", name.trim());

/** Milliseconds that the computer waits between its actions, so that its turn can be followed. */
export const myPace = (): number => recall("pace", 700);

/** Opens a table and goes to it. The visitor's cookie is what brings them back to their seats. */
export async function startGame(body: Record<string, unknown>): Promise<void> {
  const { id } = await api<Keys>("/api/games", { body: { pace: myPace(), ...body } });
  navigate(`/play/${id}`);
}

/** Continues a game from just after `step`, as a practice table of one's own. */
export async function practise(from: string, step: number | null, players?: string[]): Promise<void> {
  const { id } = await api<Keys>(`/api/games/${from}/practice`, { body: { step, players, pace: myPace() } });
  navigate(`/play/${id}`);
}

/** Links carry their secrets after the `#`, which browsers send to no server and so to no log. */
export const linkSecret = (name: string): string | null =>
  new URLSearchParams(location.hash.slice(1)).get(name);
