import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  { path: "/play/:id", title: () => t("Game"), layout: "bare", load: () => import("./Play.svelte") },
] satisfies Route[];
