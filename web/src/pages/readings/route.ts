import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  {
    path: "/readings",
    title: () => t("Readings"),
    section: "/library",
    load: () => import("./Packs.svelte"),
  },
  {
    path: "/readings/:id",
    title: () => t("Readings"),
    section: "/library",
    load: () => import("./Teach.svelte"),
  },
] satisfies Route[];
