<!-- @component A question's options. Of a long list of powers, those that the figure lacks are folded away. -->
<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { GameView, PromptView } from "$lib/views";
  import type { Draft } from "./draft.svelte";
  import type { Focus } from "./focus.svelte";

  let { draft, game, focus, asked }: { draft: Draft; game: GameView; focus: Focus; asked: PromptView } =
    $props();

  const LONG = 12;
  let unfolded = $state(false);
  const last = $derived(draft.steps.at(-1));
  const chosen = $derived(!draft.next && last?.is === "Pick" ? last.option : undefined);
  const isFolded = $derived(
    !unfolded && asked.options.length > LONG && asked.options.some(({ is_current }) => is_current),
  );
  const isYesOrNo = $derived(asked.purpose === "use" && asked.options.length === 1);
</script>

{#each asked.options as option, n (option.key)}
  {const user = $derived(game.figures.find(({ id }) => asked.purpose === "use" && id === option.figure))}
  {#if !isFolded || option.is_current || option.key === chosen}
    <button
      class={{ primary: isYesOrNo }}
      aria-pressed={chosen ? option.key === chosen : undefined}
      data-option={option.key}
      title={option.summary || undefined}
      onclick={() => draft.chooseOption(option)}
      onpointerenter={() => (focus.marks = option.squares)}
      onfocus={() => (focus.marks = option.squares)}
    >
      {#if n < 9 && option.label !== String(n + 1)}<kbd class="shortcut">{n + 1}</kbd>{/if}
      {#if user}<Disc name={user.name} side={user.side} size={24} />{/if}
      {isYesOrNo ? t("Yes") : option.label}
    </button>
  {/if}
{/each}
{#if isFolded}<button class="quiet" data-unfold onclick={() => (unfolded = true)}>
    {t("Another power…")}
  </button>{/if}

<style>
  button {
    min-width: var(--control);
    padding-inline: 0.6rem;
    font-size: 0.875rem;
  }
</style>
