import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  { path: "/judge", title: () => t("Judge"), nav: 80, load: () => import("./Judge.svelte") },
] satisfies Route[];
