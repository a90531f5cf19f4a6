<!-- @component What a draft lights up under the figures: reach, range and squares to choose. -->
<script lang="ts">
  import Squares from "$components/Squares.svelte";
  import { centre } from "$lib/squares";
  import type { Draft } from "./draft.svelte";

  let { draft, threat, marks }: { draft: Draft; threat: string[]; marks: string[] } = $props();

  const preview = $derived(draft.preview);
  const reach = $derived(draft.stage("route")?.stage.reach ?? (preview ? null : draft.options?.reach));
  const choosable = $derived.by(() => {
    if (draft.marking === "pick_up") return reach?.liftable ?? [];
    const options = draft.next?.options.flatMap(({ squares }) => squares) ?? [];
    return [...(draft.stage("squares")?.stage.squares ?? []), ...(preview?.works_from ?? []), ...options];
  });
  const chosen = $derived(draft.steps.flatMap((step) => (step.is === "Squares" ? step.squares : [])));
</script>

<Squares squares={threat} tone="threat" />
{#if !preview}<Squares squares={draft.options?.range ?? []} tone="range" />{/if}
{#if reach}
  <Squares squares={reach.ends} />
  {#if !preview}<Squares squares={reach.half} tone="half" />{/if}
  <path class="stop" d={reach.stops.map((at) => `M${centre(at)}m-.13 0h.26`).join("")} />
{/if}
<Squares squares={choosable.filter((at, n) => choosable.indexOf(at) === n)} tone="pick" />
<Squares squares={preview?.area ?? []} tone="area" />
<Squares squares={[...chosen, ...marks, ...(draft.route?.via ?? [])]} tone="chosen" />

<style>
  .stop {
    stroke: light-dark(#1f63d6, #9cc6ff);
    stroke-width: 0.1;
    stroke-linecap: round;
  }
</style>
