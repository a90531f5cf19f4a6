import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  { path: "/reference", title: () => t("Reference"), nav: 90, load: () => import("./Reference.svelte") },
] satisfies Route[];
