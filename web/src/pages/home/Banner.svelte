<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { Listing } from "../../table/types";

  let { imported }: { imported?: number } = $props();

  const unfinished = remote<Listing>(() => ["/api/games", { query: { status: "unfinished" } }]);
  const latest = $derived(unfinished.value?.tables.find(({ status }) => status === "running"));

  const COLOURS = ["#ff5d5d", "#ffc53d", "#92d14f", "#01b0f1", "#9b5de5", "#ffcccc"];
  const CLICKS = 12;
</script>

<div class="banner chrome">
  <svg viewBox="-100 -100 200 200" aria-hidden="true">
    {#each [88, 70, 52, 34] as radius, ring (ring)}
      {#each { length: CLICKS }, click (click)}
        <circle
          r={radius}
          pathLength={CLICKS}
          stroke={(click * (ring + 2)) % 5 > 2
            ? "#39436b"
            : COLOURS[(Math.floor(click / 2) + ring * 2) % COLOURS.length]}
          transform="rotate({click * 30})"
        />
      {/each}
    {/each}
  </svg>
  <div class="page">
    <h1>{t("HeroClix, with the rules enforced")}</h1>
    <div class="row">
      {#if latest}
        <a class="button primary" href="/play/{latest.id}">
          <Icon name="play" />{t("Resume: {map}", { map: latest.map })}
        </a>
      {/if}
      <a class="button" href="/learn"><Icon name="bulb" />{t("Learn to play")}</a>
      {#if imported === 0}<a class="button" href="/library/import">
          <Icon name="upload" />{t("Import real figures and maps")}
        </a>{/if}
      <p class="muted">{t("Play the computer or a friend. No account needed.")}</p>
    </div>
  </div>
</div>

<style>
  .banner {
    position: relative;
    padding-bottom: 2.25rem;
    overflow: hidden;
    background: linear-gradient(#141a2e, #222c56);
  }
  .page {
    position: relative;
  }
  h1 {
    margin-bottom: 0.7rem;
    font-size: clamp(2rem, 4.4vw, 3.3rem);
    line-height: 0.95;
    text-transform: uppercase;
  }
  p {
    margin-left: 0.4rem;
  }
  svg {
    position: absolute;
    top: 0.6rem;
    left: calc(50% + 15rem);
    width: 27rem;
    fill: none;
    stroke-width: 14;
    stroke-dasharray: 0.9 12;
    opacity: 0.85;
  }
  @media (max-width: 1100px) {
    svg {
      display: none;
    }
  }
</style>
