<!-- Shows its contents once the event has loaded, and says so while the server is away. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import DeadEnd from "$components/DeadEnd.svelte";
  import Loading from "$components/Loading.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Live } from "./live.svelte";

  let { live, children }: { live: Live; children: Snippet } = $props();
</script>

{#if live.loaded}
  {@render children()}
  {#if live.error}<p class="notice warn away no-print" role="alert">{live.error}</p>{/if}
{:else if live.isBarred}
  <DeadEnd reason={live.error} href="/events/{live.id}/player" label={t("Open the players' page")} />
{:else if live.error}<DeadEnd reason={live.error} href="/events" label={t("Events")} />{:else}<Loading />{/if}

<style>
  .away {
    position: fixed;
    z-index: 20;
    inset: 0.5rem 0.5rem auto;
    width: fit-content;
    margin-inline: auto;
    box-shadow: var(--shadow-high);
  }
</style>
