<!-- @component Shares damage among the figures that were hit. A press on one takes a point from another. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { FigureView } from "$lib/views";
  import type { Answer } from "./answers";

  interface Props {
    figures: FigureView[];
    total: number;
    onshare: (answer: Answer) => void;
  }

  let { figures, total, onshare }: Props = $props();

  /** Whom each point goes to. The one that was given longest ago is the first to move. */
  let points = $state(untrack(() => Array<string>(total).fill(figures[0].id)));
  const share = (id: string): number => points.filter((each) => each === id).length;

  function give(id: string): void {
    points = [
      ...points.toSpliced(
        points.findIndex((each) => each !== id),
        1,
      ),
      id,
    ];
  }
</script>

{#each figures as { id, name } (id)}
  <button disabled={share(id) === total} onclick={() => give(id)}>
    <Icon name="plus" size={14} />{name}<b>{share(id)}</b>
  </button>
{/each}
<button
  class="primary"
  onclick={() => onshare({ is: "Shares", shares: figures.map(({ id }) => [id, share(id)]) })}
>
  {t("Deal the damage")}
</button>

<style>
  button {
    font-size: 0.875rem;
  }
  button:disabled {
    opacity: 1;
  }
  button:disabled :global(svg) {
    opacity: 0.25;
  }
  b {
    color: var(--bad);
    font: 700 1.3rem var(--display);
  }
</style>
