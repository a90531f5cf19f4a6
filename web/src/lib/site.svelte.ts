/** The server as other devices see it: this browser may know it only as localhost. */

import { remote } from "./remote.svelte";

export interface Site {
  /** Whether other devices can reach it; undefined until that is known. */
  readonly reachable: boolean | undefined;
  link(path: string): string;
}

/** Call while a component starts. */
export function site(): Site {
  const found = remote<{ address: string | null }>(() => ["/api/site"]);
  return {
    get reachable() {
      return found.value && found.value.address !== null;
    },
    link: (path) => (found.value?.address ?? location.origin) + path,
  };
}
