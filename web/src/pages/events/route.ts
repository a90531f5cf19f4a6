import { t } from "$lib/i18n.svelte";
import type { Route } from "$lib/router.svelte";

const title = (): string => t("Events");

export default [
  { path: "/events", title, nav: 70, load: () => import("./Events.svelte") },
  { path: "/events/:id", title, load: () => import("./Desk.svelte") },
  { path: "/events/:id/print", title, load: () => import("./Print.svelte") },
  { path: "/events/:id/projector", title, layout: "bare", load: () => import("./Projector.svelte") },
  { path: "/events/:id/player", title, layout: "bare", load: () => import("./Phone.svelte") },
] satisfies Route[];
