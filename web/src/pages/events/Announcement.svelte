<script lang="ts">
  import type { EventView } from "./types";

  let { event }: { event: EventView } = $props();
</script>

<dl>
  {#each event.announcement as [heading, lines] (heading)}
    <dt class="eyebrow">{heading}</dt>
    <dd>
      {#each lines as line, index (index)}<p>{line}</p>{/each}
    </dd>
  {/each}
</dl>

<style>
  dl {
    margin: 0;
  }
  dd {
    margin: 0.1rem 0 0.9rem;
    white-space: pre-line;
  }
</style>
