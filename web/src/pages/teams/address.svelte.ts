import { navigate, query } from "$lib/router.svelte";

/** The team list that a page is about. Call while it starts: with none, it gives way to the teams. */
export function listOfAddress(): string {
  const list = query("list") ?? "";
  $effect(() => {
    if (!list) navigate("/teams", { replace: true });
  });
  return list;
}
