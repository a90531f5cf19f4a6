<!-- @component One square of terrain, drawn just as a map draws it. -->
<script lang="ts">
  import Terrain from "$components/Terrain.svelte";
  import type { DrawnMap } from "$components/drawing";

  let { sample }: { sample: Partial<DrawnMap> } = $props();

  const map = $derived({ rows: ["."], ...sample });
</script>

<svg viewBox="{(map.rows[0].length - 1) / 2} 0 1 1" aria-hidden="true"><Terrain {map} /></svg>

<style>
  svg {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    border: 1px solid var(--line);
    border-radius: 4px;
  }
</style>
