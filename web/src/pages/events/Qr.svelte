<script lang="ts">
  import { encode } from "uqr";
  import { t } from "$lib/i18n.svelte";

  let { text }: { text: string } = $props();

  const code = $derived(encode(text, { border: 3 }));
  const path = $derived(
    code.data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );
</script>

<svg
  viewBox="0 0 {code.size} {code.size}"
  role="img"
  aria-label={t("QR code of the link")}
  shape-rendering="crispEdges"
>
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    flex: none;
    width: var(--qr, 9rem);
    border-radius: var(--radius);
    background: #fff;
  }
</style>
