<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import Icon from "$components/Icon.svelte";
  import { sideColour } from "$components/drawing";
  import { t } from "$lib/i18n.svelte";
  import ForcePicker from "./ForcePicker.svelte";
  import type { SeatChoice } from "./choices";

  interface Props {
    seat: SeatChoice;
    side: number;
    points: number;
    onremove?: () => void;
  }

  let { seat = $bindable(), side, points, onremove }: Props = $props();

  const title = $derived(t("Seat {number}", { number: side + 1 }));
  const computer = $derived(!["human", "open"].includes(seat.player));

  function sit(player: string): void {
    seat.player = player;
    if (player === "open") seat.force = "theirs";
    else if (seat.force === "theirs") seat.force = "random";
  }
</script>

<section class="panel stack" style:--side={sideColour(side)} aria-label={title}>
  <div class="row">
    <Disc {side} size={22} />
    <h2>{side ? t("Opponent") : t("Your force")}</h2>
    {#if computer}
      <select aria-label={t("The computer's level")} bind:value={seat.player}>
        <option value="gentle">{t("Gentle")}</option>
        <option value="quick">{t("Quick")}</option>
        <option value="strong">{t("Strong")}</option>
      </select>
    {/if}
    {#if onremove}
      <button class="quiet icon" aria-label={t("Remove this seat")} onclick={onremove}>
        <Icon name="close" />
      </button>
    {/if}
  </div>
  {#if side}
    <div class="who small">
      <button aria-pressed={computer} onclick={() => sit("quick")}>
        <Icon name="computer" size={16} />{t("Computer")}
      </button>
      <button aria-pressed={seat.player === "human"} onclick={() => sit("human")}>
        <Icon name="person" size={16} />{t("Hot-seat")}
      </button>
      <button aria-pressed={seat.player === "open"} onclick={() => sit("open")}>
        <Icon name="link" size={16} />{t("Friend")}
      </button>
    </div>
  {/if}
  <ForcePicker bind:choice={seat} {side} {points} guest={seat.player === "open"} />
</section>

<style>
  section {
    --gap: 0.55rem;
    padding-top: 0.6rem;
    border-top: 5px solid var(--side);
  }
  .row {
    min-height: var(--control);
  }
  h2 {
    flex: 1;
    text-transform: uppercase;
  }
  .who {
    display: flex;
    gap: 0.3rem;
  }
  .who button {
    flex: auto;
    padding: 0 0.3rem;
  }
</style>
