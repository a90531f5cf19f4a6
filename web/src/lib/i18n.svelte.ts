/** Sentences are written in English and looked up in `locales/<language>/*.json`. */

import { recall, remember } from "./storage";

type Catalogue = Record<string, string>;

const ENGLISH = "en";
const files = import.meta.glob<Catalogue>("../locales/*/*.json", { import: "default" });
const languageOf = (path: string): string => path.split("/").at(-2)!;

export const LANGUAGES = [ENGLISH, ...Object.keys(files).map(languageOf)].filter(
  (code, index, all) => all.indexOf(code) === index,
);

let current = $state(ENGLISH);
let catalogue = $state.raw<Catalogue>({});

export const language = (): string => current;

/** Translates a literal English template and fills in its `{names}`. */
export function t(template: string, values: Record<string, string | number> = {}): string {
  const translated = (Object.hasOwn(catalogue, template) && catalogue[template]) || template;
  return translated.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

/** A number with the language's decimal mark. */
export const decimal = (value: number, places: number): string =>
  value.toLocaleString(current, { minimumFractionDigits: places, maximumFractionDigits: places });

/** A share from 0 to 1, in whole percent. */
export const percentage = (share: number): string => share.toLocaleString(current, { style: "percent" });

async function load(code: string): Promise<void> {
  const parts = Object.entries(files).filter(([path]) => languageOf(path) === code);
  catalogue = Object.assign({}, ...(await Promise.all(parts.map(([, read]) => read()))));
  current = document.documentElement.lang = code;
}

export function chooseLanguage(code: string): Promise<void> {
  remember("language", code);
  return load(code);
}

/** The language chosen by hand, else the browser's first that we have. */
export function startLanguage(): Promise<void> {
  const wanted = [recall("language", ""), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return load(wanted.find((code) => LANGUAGES.includes(code)) ?? ENGLISH).catch(() => load(ENGLISH));
}
