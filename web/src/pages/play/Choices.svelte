<!-- @component The controls of the open stage: one kind for each shape of question. -->
<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { GameView } from "$lib/views";
  import Offers from "./Offers.svelte";
  import Options from "./Options.svelte";
  import RouteExtras from "./RouteExtras.svelte";
  import Shares from "./Shares.svelte";
  import { PASS } from "./answers";
  import type { Draft } from "./draft.svelte";
  import type { Focus } from "./focus.svelte";

  let { draft, game, focus }: { draft: Draft; game: GameView; focus: Focus } = $props();

  const next = $derived(draft.next);
  const first = $derived(draft.steps[0]);
  const reach = $derived(draft.stage("route")?.stage.reach);
  const figures = $derived(
    next?.figures.flatMap((id) => game.figures.find((each) => each.id === id) ?? []) ?? [],
  );
  const isAsking = $derived(next && next.purpose !== "action" && !["route", "squares"].includes(next.shape));
  const isLive = $derived(!draft.steps.length);

  $effect(() => {
    void next;
    focus.marks = [];
  });
</script>

{#if next?.shape === "action" && next.figure}
  <Offers offers={next.offers} onchoose={draft.chooseAction} />
{:else if next?.shape === "split"}
  {#key next}<Shares {figures} total={next.most} onshare={draft.choose} />{/key}
{:else if next?.shape === "figures" || (draft.isBetweenActions && !draft.selected)}
  {#each figures.filter(({ spent }) => !spent || next?.shape === "figures") as figure (figure.id)}
    <button class="figure" onclick={() => draft.pickFigure(figure)}>
      <Disc name={figure.name} side={figure.side} size={24} />{figure.name}
    </button>
  {/each}
{:else if draft.asked}
  {#key draft.asked}
    <Options {draft} {game} {focus} asked={draft.asked} />
  {/key}
{:else if next?.suggested && isLive}
  {#if game.phase === "setup"}
    <button class="primary" onclick={draft.placeAll}>{t("Place them all for me")}</button>
  {/if}
  <button onclick={() => draft.choose({ is: "Squares", squares: [next.suggested!] })}>
    {t("Place in {square}", { square: next.suggested })}
  </button>
{/if}
{#if next?.optional && !draft.isReady}
  <button data-skip onclick={draft.skip}>{next.purpose === "use" ? t("No") : t("Skip")}</button>
  {#if next.purpose === "use" && isLive}
    <button onclick={() => draft.send(PASS, true)}>{t("Not again this turn")}</button>
  {/if}
{/if}
{#if draft.route && reach}
  <RouteExtras {draft} {game} route={draft.route} {reach} />
{:else if draft.options && !isAsking && !draft.asked}
  <Offers
    offers={draft.options.offers}
    chosen={first?.is === "Act" ? first.action : undefined}
    brief={!isLive}
    onchoose={draft.chooseAction}
  />
{/if}

<style>
  button {
    max-width: 100%;
    font-size: 0.875rem;
  }
  .figure {
    padding-left: 0.35rem;
  }
</style>
