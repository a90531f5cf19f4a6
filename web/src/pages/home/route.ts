import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  { path: "/", title: () => t("Play"), nav: 0, layout: "wide", load: () => import("./Home.svelte") },
] satisfies Route[];
