import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  { path: "/join/:id", title: () => t("Take a seat"), load: () => import("./Join.svelte") },
] satisfies Route[];
