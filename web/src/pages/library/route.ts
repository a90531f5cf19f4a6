import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

const editor = () => import("./Editor.svelte");

export default [
  { path: "/library", title: () => t("Library"), nav: 40, load: () => import("./Search.svelte") },
  { path: "/library/sets", title: () => t("Sets"), load: () => import("./Sets.svelte") },
  { path: "/library/import", title: () => t("Import"), load: () => import("./Import.svelte") },
  { path: "/library/compare", title: () => t("Compare"), load: () => import("./Compare.svelte") },
  { path: "/library/new", title: () => t("Type in a figure"), load: editor },
  { path: "/library/:id", title: () => t("Library"), load: () => import("./Unit.svelte") },
  { path: "/library/:id/edit", title: () => t("Edit"), load: editor },
] satisfies Route[];
