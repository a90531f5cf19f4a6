import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

const editor = { title: () => t("Map editor"), load: () => import("./MapEditor.svelte") };

export default [
  { path: "/maps", title: () => t("Maps"), nav: 50, load: () => import("./Maps.svelte") },
  { path: "/maps/new", ...editor },
  { path: "/maps/own/:name/edit", ...editor },
  { path: "/maps/:folder/:name", title: () => t("Maps"), load: () => import("./OneMap.svelte") },
] satisfies Route[];
