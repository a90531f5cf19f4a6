<!-- @component What a draft lights up under the figures: reach, range, squares to choose and lines of fire. -->
<script lang="ts">
  import SightLine from "$components/SightLine.svelte";
  import Squares from "$components/Squares.svelte";
  import { centre, region, xy } from "$lib/squares";
  import type { MapData } from "$lib/views";
  import type { Draft } from "./draft.svelte";

  let { draft, map, threat, marks }: { draft: Draft; map: MapData; threat: string[]; marks: string[] } =
    $props();

  const preview = $derived(draft.preview);
  const reach = $derived(draft.stage("route")?.stage.reach ?? (preview ? null : draft.options?.reach));
  const choosable = $derived.by(() => {
    if (draft.marking === "pick_up") return reach?.liftable ?? [];
    const options = draft.next?.options.flatMap(({ squares }) => squares) ?? [];
    return [...(draft.stage("squares")?.stage.squares ?? []), ...(preview?.works_from ?? []), ...options];
  });
  const chosen = $derived(draft.steps.flatMap((step) => (step.is === "Squares" ? step.squares : [])));

  const dashes = (squares: string[], length: number): string =>
    squares.map((at) => `M${centre(at)}m${-length / 2} 0h${length}`).join("");
</script>

<Squares squares={threat} tone="threat" />
{#if !preview}<Squares squares={draft.options?.range ?? []} tone="range" />{/if}
{#if reach}
  {const free = $derived(reach.ends.filter((at) => !reach.stops.includes(at)))}
  <path class="beyond" d="M0 0h{map.width}v{map.height}H0z{region(reach.ends.map(xy)).fill}" />
  <Squares squares={reach.ends} />
  <path class="far" d={dashes(free, 0)} />
  {#if !preview}<path
      class="near"
      d={dashes(
        free.filter((at) => reach.half.includes(at)),
        0,
      )}
    />{/if}
  <path class="stop" d={dashes(reach.stops, 0.3)} />
{/if}
<Squares squares={choosable.filter((at, n) => choosable.indexOf(at) === n)} tone="pick" />
<Squares squares={preview?.area ?? []} tone="area" />
<Squares squares={[...chosen, ...marks, ...(draft.route?.via ?? [])]} tone="chosen" />

{#each preview?.lines ?? [] as { start, end, sight, blocker }, n (n)}
  <SightLine from={start} to={end} {sight} {blocker} />
{/each}

<style>
  path {
    stroke: light-dark(#1f63d6, #9cc6ff);
    stroke-width: 0.11;
    stroke-linecap: round;
    opacity: 0.55;
  }
  .beyond {
    fill: #0a0e1e;
    fill-rule: evenodd;
    stroke: none;
    opacity: 0.2;
  }
  .near {
    stroke-width: 0.22;
    opacity: 0.4;
  }
  .stop {
    opacity: 0.9;
  }
</style>
