/** Handing work to other people: links, the clipboard and files. */

import { messageOf, saveFile } from "./api";
import { t } from "./i18n.svelte";
import { toast } from "./toasts.svelte";

/** Runs something that may be refused, and shows the refusal. */
export async function attempt(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    toast(messageOf(error), "bad");
  }
}

export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("Copied."));
  } catch {
    // Browsers keep the clipboard from pages served over plain HTTP, as on a shop's network.
    prompt(t("Copy this:"), text);
  }
}

export const copyLink = (path: string): Promise<void> => copyText(new URL(path, location.href).href);

export function saveText(title: string, extension: string, text: string): void {
  const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "clixhall";
  saveFile(`${name.toLowerCase()}.${extension}`, new Blob([text], { type: "text/plain;charset=utf-8" }));
}

/** A text file as people save it: UTF-8 or UTF-16 with or without a mark, or else Windows-1252. */
export async function readText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
