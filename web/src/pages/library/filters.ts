/** A search is a flat set of strings, the same in the page's address and in the request. */

import { query } from "$lib/router.svelte";

export type Filters = Record<string, string>;

export function filtersOfAddress(): Filters {
  query("q"); // so that the caller follows the address
  return Object.fromEntries(new URLSearchParams(location.search));
}

export const listOf = (joined = ""): string[] => joined.split(",").filter(Boolean);

export const pageOf = (filters: Filters): number => Math.max(1, Math.floor(Number(filters.page)) || 1);

/** The request for one page. The keys in `lists` hold several values with commas between. */
export function pageQuery(
  filters: Filters,
  limit: number,
  lists: string[],
): Record<string, string | number | string[]> {
  const given = Object.entries(filters).filter(([key, value]) => value && key !== "page");
  return {
    ...Object.fromEntries(given.map(([key, value]) => [key, lists.includes(key) ? listOf(value) : value])),
    limit,
    offset: (pageOf(filters) - 1) * limit,
  };
}

/** How many filters narrow the search, apart from its words. */
export const narrowing = (filters: Filters): number =>
  Object.entries(filters).filter(([key, value]) => value && !["q", "page", "sort"].includes(key)).length;
