import { matchPath, type Params } from "$lib/paths";
import type { Route } from "$lib/router.svelte";

const wildcards = (route: Route): number => route.path.replace(/[^:*]/g, "").replaceAll("*", "::").length;

/** Fixed paths come before those with parameters. */
const ROUTES = Object.values(
  import.meta.glob<Route[]>("../pages/*/route.ts", { eager: true, import: "default" }),
)
  .flat()
  .sort((a, b) => wildcards(a) - wildcards(b));

export const NAVIGATION = ROUTES.filter((route) => route.nav !== undefined).sort((a, b) => a.nav! - b.nav!);

export function findRoute(path: string): { route: Route; params: Params } | null {
  for (const route of ROUTES) {
    const params = matchPath(route.path, path);
    if (params) return { route, params };
  }
  return null;
}
