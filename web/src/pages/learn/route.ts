import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  { path: "/learn", title: () => t("Learn"), nav: 20, load: () => import("./Learn.svelte") },
] satisfies Route[];
