/** Maps to and from files in the community's format. */

import { api } from "$lib/api";
import { saveText } from "$lib/sharing";
import type { Drawing } from "./edits";
import type { MapDetail } from "./types";

export async function exportMap(map: Drawing): Promise<void> {
  saveText(map.name, "json", JSON.stringify(await api("/api/maps/write", { body: map }), null, 1));
}

export const openMap = (file: File): Promise<MapDetail> =>
  api("/api/maps/read", {
    body: file,
    query: { name: file.name },
    headers: { "Content-Type": "application/octet-stream" },
  });
