/** A history router. Each `pages/<name>/route.ts` exports a list of routes as its default. */

import type { Component } from "svelte";
import { queryValue, type Params } from "./paths";

export type Page = Component<{ params: Params }> | Component<Record<string, never>>;

export interface Route {
  /** `/games/:id`; `*name` takes the rest of the path. The page gets them as its `params` property. */
  path: string;
  title: () => string;
  load: () => Promise<{ default: Page }>;
  /** Lists the route in the navigation under its title, lowest number first. */
  nav?: number;
  /** The navigation's entry that it belongs to, where its path does not say. */
  section?: string;
  /** `wide` drops the page's margins; `bare` drops the navigation too. */
  layout?: "wide" | "bare";
}

let path = $state(location.pathname);
let search = $state(location.search);
let title = $state("");

export const currentPath = (): string => path;

/** One value of the address's query, kept up to date. */
export function query(name: string): string | null {
  return queryValue(search, name);
}

export function navigate(to: string, { replace = false } = {}): void {
  const left = location.pathname;
  history[replace ? "replaceState" : "pushState"](null, "", to);
  followHistory();
  if (!replace && location.pathname !== left) scrollTo(0, 0);
}

export function followHistory(): void {
  path = location.pathname;
  search = location.search;
}

/** Replaces the route's own title until the page is left. */
export function setTitle(text: string): void {
  title = text;
}

export const pageTitle = (): string => title;
