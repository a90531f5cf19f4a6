import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

export default [
  { path: "/games", title: () => t("My games"), nav: 15, load: () => import("./MyGames.svelte") },
  { path: "/replay/:id", title: () => t("Replay"), layout: "bare", load: () => import("./Replay.svelte") },
] satisfies Route[];
