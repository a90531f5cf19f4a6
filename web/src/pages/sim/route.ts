import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

const title = () => t("Simulator");

export default [
  { path: "/sim", title, nav: 35, load: () => import("./Simulator.svelte") },
  { path: "/sim/:id", title, load: () => import("./Simulation.svelte") },
] satisfies Route[];
