/** Players' own links. The server keeps only digests, so the judge's browser remembers those that it made. */

import { api } from "$lib/api";
import { recall, remember } from "$lib/storage";
import type { Live } from "./live.svelte";

/** For each player, a key for each squad. */
export type Keys = Record<number, string[]>;

export async function keysOf(live: Live, players: number[], { replace = false } = {}): Promise<Keys> {
  const known = recall<Keys>(`event.${live.id}.links`, {});
  const wanted = players.filter((id) => replace || known[id]?.length !== live.player(id).members.length);
  if (wanted.length) {
    const body = { players: wanted, replace };
    Object.assign(known, await api<Keys>(`${live.path}/player-keys`, { token: live.key, body }));
    remember(`event.${live.id}.links`, known);
  }
  return known;
}

export const playerPath = (id: string, key = ""): string => `/events/${id}/player${key && `#key=${key}`}`;
