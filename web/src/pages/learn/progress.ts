import { api } from "$lib/api";
import { navigate } from "$lib/router.svelte";
import { attempt } from "$lib/sharing";
import { recall, remember } from "$lib/storage";
import { myPace } from "../../table/start";

export const completed = (): string[] => recall<string[]>("completed", []);

export function complete(id: string): void {
  remember("completed", [...new Set([...completed(), id])]);
}

/** Opens a table for a lesson or a scenario. With no `side`, both sides play from this screen. */
export function begin(id: string, side: number | null = 0): Promise<void> {
  return attempt(async () => {
    const game = await api<{ id: string }>(`/api/learn/${id}/games`, { body: { side, pace: myPace() } });
    navigate(`/play/${game.id}`);
  });
}
