<!-- A list of tables that keeps itself fresh, a page at a time. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import TableCard from "./TableCard.svelte";
  import type { Listing, Summary } from "./types";

  const REFRESH_MS = 5000;

  interface Props {
    title: string;
    path: string;
    status: string;
    empty: string;
    /** What to do about an empty list. */
    remedy?: Snippet;
    actions: Snippet<[Summary, () => void]>;
  }

  let { title, path, status, empty, remedy, actions }: Props = $props();

  let page = $state(0);
  const listing = remote<Listing>(() => [path, { query: { status, page } }]);

  $effect(() => {
    const timer = setInterval(() => document.hidden || listing.busy || listing.reload(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<section class="stack" aria-label={title}>
  <h2>{title}</h2>
  {#if listing.error}<p class="notice bad" role="alert">{listing.error}</p>{/if}
  {#if listing.value?.tables.length}
    <div class="grid" style:--column="20rem">
      {#each listing.value.tables as table (table.id)}
        <TableCard {table}>{@render actions(table, listing.reload)}</TableCard>
      {/each}
    </div>
  {:else if listing.value}
    <p class="panel empty">{empty}{@render remedy?.()}</p>
  {/if}
  {#if page || listing.value?.more}
    <div class="row">
      <button disabled={!page} onclick={() => page--}>{t("Newer")}</button>
      <button disabled={!listing.value?.more} onclick={() => page++}>{t("Older")}</button>
    </div>
  {/if}
</section>
