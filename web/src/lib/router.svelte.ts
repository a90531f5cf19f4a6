/** A history router. Each `pages/<name>/route.ts` exports a list of routes as its default. */

import type { Component } from "svelte";
import type { Params } from "./paths";

export type Page = Component<{ params: Params }> | Component<Record<string, never>>;

export interface Route {
  /** `/games/:id`; `*name` takes the rest of the path. The page gets them as its `params` property. */
  path: string;
  title: () => string;
  load: () => Promise<{ default: Page }>;
  /** Lists the route in the navigation under its title, lowest number first. */
  nav?: number;
  /** `wide` drops the page's margins; `bare` drops the navigation too. */
  layout?: "wide" | "bare";
}

const here = () => ({ path: location.pathname, search: location.search });

let place = $state.raw(here());
const path = $derived(place.path);
let title = $state("");

export const currentPath = (): string => path;

/** One value of the address's query, kept up to date. */
export function query(name: string): string | null {
  return new URLSearchParams(place.search).get(name);
}

export function navigate(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", to);
  const left = path;
  place = here();
  if (!replace && place.path !== left) scrollTo(0, 0);
}

export function followHistory(): void {
  place = here();
}

/** Replaces the route's own title until the page is left. */
export function setTitle(text: string): void {
  title = text;
}

export const pageTitle = (): string => title;
