import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

const builder = { title: () => t("Team builder"), load: () => import("./Builder.svelte") };

export default [
  { path: "/teams", title: () => t("Teams"), nav: 30, load: () => import("./Teams.svelte") },
  { path: "/teams/formats", title: () => t("Formats"), load: () => import("./Formats.svelte") },
  { path: "/teams/sheet", title: () => t("Build sheet"), load: () => import("./Sheet.svelte") },
  { path: "/teams/opening", title: () => t("Opening"), load: () => import("./Opening.svelte") },
  { path: "/teams/new", ...builder },
  { path: "/teams/:id", ...builder },
] satisfies Route[];
