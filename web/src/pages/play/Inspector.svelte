<!-- @component The card of the figure or piece that is pointed at, with how it stands now. -->
<script lang="ts">
  import Card from "$components/Card.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { CardView, FigureView, GameView } from "$lib/views";
  import Values from "./Values.svelte";

  let { game, figure, card }: { game: GameView; figure?: FigureView; card?: CardView } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="shaded" tabindex="0" aria-label={t("Card")}>
  {#if card && figure}
    <Card
      {card}
      click={figure.click}
      dial={figure.dial}
      side={figure.side}
      points={figure.points}
      hidden={figure.health === null}
      rules={game.rules}
    >
      <Values {figure} />
    </Card>
  {:else if card}
    <Card {card} rules={game.rules} />
  {:else}
    <p class="empty">{t("Point at a figure, or press on it, to read its card.")}</p>
  {/if}
  {#if game.map.special_rules.length}
    <details class="notice warn small">
      <summary>{t("This map's own rules are applied by hand")}</summary>
      {#each game.map.special_rules as rule, n (n)}<p>{rule}</p>{/each}
    </details>
  {/if}
</section>

<style>
  section {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0.7rem 0.8rem;
    overflow-y: auto;
    outline-offset: -2px;
  }
  details {
    margin-top: 0.6rem;
  }
</style>
