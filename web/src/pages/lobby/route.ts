import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  { path: "/lobby", title: () => t("Lobby"), nav: 10, load: () => import("./Lobby.svelte") },
] satisfies Route[];
