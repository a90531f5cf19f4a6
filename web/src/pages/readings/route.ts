import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  { path: "/readings", title: () => t("Readings"), load: () => import("./Packs.svelte") },
  { path: "/readings/:id", title: () => t("Readings"), load: () => import("./Teach.svelte") },
] satisfies Route[];
