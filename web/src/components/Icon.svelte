<script lang="ts">
  import { ICONS, type IconName } from "./icons";

  let { name, size = 18, label }: { name: IconName; size?: number; label?: string } = $props();
</script>

<svg viewBox="0 0 24 24" width={size} height={size} role="img" aria-label={label} aria-hidden={!label}>
  {#if label}<title>{label}</title>{/if}
  <path d={ICONS[name]} />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.2em;
  }
</style>
