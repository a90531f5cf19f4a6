/** Sends dropped or chosen files to be imported, and follows the progress. */

import { request } from "$lib/api";
import { t } from "$lib/i18n.svelte";

export interface Report {
  units: number;
  characters: number;
  maps: number;
  changed: number;
  skipped: string[];
  warnings: string[];
}

export type Upload = [path: string, file: File];

type Line = { done: number; total: number } | { report: Report } | { error: string };

const isHidden = (name: string): boolean => name.startsWith(".") || name === "node_modules";

/** Within a folder only data matters: the repositories also hold pictures, code and history. */
const isWanted = (path: string): boolean =>
  !path.includes("/") || (/\.(json|csv|zip)$/i.test(path) && !path.split("/").slice(1).some(isHidden));

async function within(entry: FileSystemEntry): Promise<Upload[]> {
  const path = entry.fullPath.replace(/^\//, "");
  if (entry.isFile) {
    if (!isWanted(path)) return [];
    return [[path, await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail))]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Upload[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.filter(({ name }) => !isHidden(name)).map(within))).flat());
  }
}

export async function dropped(transfer: DataTransfer): Promise<Upload[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length ? (await Promise.all(entries.map(within))).flat() : chosen(transfer.files);
}

export const chosen = (files: FileList): Upload[] =>
  [...files]
    .map((file): Upload => [file.webkitRelativePath || file.name, file])
    .filter(([path]) => isWanted(path));

export async function importFiles(uploads: Upload[], onprogress: (part: number) => void): Promise<Report> {
  const body = new FormData();
  for (const [path, file] of uploads) body.append("files", file, path);
  const reader = (await request("/api/imports", { body }))
    .body!.pipeThrough(new TextDecoderStream())
    .getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop()!;
    for (const line of lines.map((text): Line => JSON.parse(text))) {
      if ("report" in line) return line.report;
      if ("error" in line) throw new Error(line.error);
      onprogress(line.done / (line.total || 1));
    }
  }
  throw new Error(t("The connection broke during the import. Importing again is safe."));
}
