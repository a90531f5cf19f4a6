<!-- @component Always says what the game is waiting for, and from whom. -->
<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import Icon from "$components/Icon.svelte";
  import { sideColour } from "$components/drawing";
  import { t } from "$lib/i18n.svelte";
  import type { GameView } from "$lib/views";
  import Choices from "./Choices.svelte";
  import Die from "./Die.svelte";
  import Values from "./Values.svelte";
  import type { Draft } from "./draft.svelte";
  import { outcome, type Focus } from "./focus.svelte";

  interface Props {
    draft: Draft;
    game: GameView;
    focus: Focus;
    /** What the line of fire tool has found. */
    sight: string;
  }

  let { draft, game, focus, sight }: Props = $props();

  const MOST_TOLD = 8;

  const now = $derived(draft.table.now!);
  const side = $derived(now.waiting_for ?? game.active);
  const who = $derived(now.table.seats[side]?.name ?? game.sides[side].name);
  const selected = $derived(game.figures.find(({ id }) => id === draft.selected));
  const inspected = $derived(game.figures.find(({ id }) => id === focus.pinned));
  let warnedAt = $state(-1);
  const warning = $derived(warnedAt === now.seq && !draft.selected && draft.prompt?.unused.length);

  const headline = $derived.by(() => {
    if (!draft.prompt) return t("Waiting for {name}…", { name: who });
    if (warning)
      return t("Still unused: {things}. End the turn anyway?", { things: draft.prompt.unused.join(", ") });
    if (draft.marking)
      return draft.marking === "via"
        ? t("Pick a square to pass through.")
        : t("Pick the square for the object.");
    if (draft.next?.shape === "route" && draft.preview?.works_from.length)
      return t("Pick a gold square to attack from.");
    if (draft.next?.figure && draft.next.aims.length) return t("Pick a target, or another way to follow up.");
    if (selected && !draft.preview)
      return t("{name}: pick a square, a target or an action.", { name: selected.name });
    return draft.next?.text ?? draft.preview?.title ?? "";
  });
  const details = $derived([...(draft.preview?.sum ?? []), ...(draft.next?.notes ?? [])]);
  /** What the power on offer, or the action just chosen, does. */
  const explanations = $derived.by(() => {
    if (draft.next?.purpose === "use" && !details.length)
      return draft.next.options.map(({ label, summary }) => `${label}. ${summary}`);
    const isFresh = draft.steps.length === 1 && !draft.asked && !details.length;
    return isFresh && draft.offer?.summary ? [draft.offer.summary] : [];
  });
  const hasRoomForTargets = $derived.by(() => {
    const found = draft.stage("figures");
    const step = found && draft.steps[found.index];
    return step?.is === "Figures" && step.figures.length < found!.stage.most;
  });
  const isIdle = $derived(
    !draft.preview && !draft.refusal && !sight && !details.length && !explanations.length,
  );

  let row = $state<HTMLElement>();
  $effect(() => {
    void [draft.next, draft.selected];
    row?.scrollTo(0, 0);
  });

  /** Warns once if anything is unused. */
  export function endTurn(): void {
    if (!draft.isBetweenActions) return;
    if (draft.prompt?.unused.length && warnedAt !== now.seq) {
      warnedAt = now.seq;
      draft.reset();
    } else void draft.send({ is: "EndTurn" });
  }
</script>

<section
  class={{ mine: draft.prompt }}
  style:--side={sideColour(side)}
  aria-label={t("What the game is waiting for")}
  aria-busy={draft.busy}
  data-seq={now.seq}
  data-waiting-for={now.waiting_for}
  data-stage={draft.prompt ? (draft.next?.shape ?? "ready") : "waiting"}
  data-purpose={draft.next?.purpose}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="words shaded" role="status" tabindex="0">
    <p class="headline">
      <Disc {side} size={18} />
      {#if draft.prompt && now.table.hot_seat}<span class="who">{who}</span>{/if}
      {#each draft.next?.dice ?? [] as face, n (n)}<Die {face} size={22} />{/each}
      {headline}
      {#if draft.prompt && now.table.prompt_seconds}
        {#key now.seq}
          <span
            class="fuse"
            role="img"
            aria-label={t("This prompt answers itself soon.")}
            style:animation-duration="{now.table.prompt_seconds}s"
          ></span>
        {/key}
      {/if}
    </p>
    {#if draft.refusal}<p class="refusal"><Icon name="warning" size={14} /> {draft.refusal}</p>{/if}
    {#if draft.hint}<p class="hint"><Icon name="bulb" size={14} /> {draft.hint}</p>{/if}
    {#if sight}<p><Icon name="eye" size={14} /> {sight}</p>{/if}
    {#if isIdle && inspected && focus.isStudying}
      <div class="narrow"><Values figure={inspected} brief /></div>
    {:else if isIdle}
      <p class={["sum", { narrow: focus.tab === "log" }]}>
        {#each outcome(draft.table.log).slice(-MOST_TOLD) as { text, kind }, n (n)}<span class={kind}>
            {text}
          </span>{/each}
      </p>
    {/if}
    {#each explanations as text, n (n)}<p class="muted">{text}</p>{/each}
    {#if details.length}
      <p class="sum">
        {#each details as detail, n (n)}<span>{detail}</span>{/each}
        {#if hasRoomForTargets}<span class="muted">{t("You may pick another figure too.")}</span>{/if}
      </p>
    {/if}
  </div>
  <div class="choices shaded" bind:this={row}>
    {#if selected && !draft.preview}
      <button class="quiet icon" aria-label={t("Back")} title={t("Back")} onclick={draft.back}>
        <Icon name="left" />
      </button>
    {/if}
    {#if draft.prompt}<Choices {draft} {game} {focus} />{/if}
  </div>
  {#if now.seat !== null}
    <div class="buttons">
      {#if now.table.hints}
        <button disabled={!draft.prompt} onclick={draft.askForHint}><Icon name="bulb" />{t("Hint")}</button>
      {/if}
      {#if draft.preview}
        <button onclick={draft.back}><Icon name="left" />{t("Back")}</button>
      {:else}
        <button disabled={!now.table.can_undo} onclick={draft.undo}><Icon name="undo" />{t("Undo")}</button>
      {/if}
      {#if draft.preview}
        <button class="primary main" disabled={!draft.isReady} onclick={draft.confirm}>
          <Icon name="check" />{t("Confirm")}
        </button>
      {:else}
        <button
          class={["main", { primary: draft.isBetweenActions && (warning || !draft.prompt?.unused.length) }]}
          disabled={!draft.isBetweenActions}
          onclick={endTurn}
        >
          {t("End turn")}
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    --row: calc(var(--control) + 4px);
    display: grid;
    grid-template:
      "words buttons" minmax(0, auto) "choices buttons" minmax(var(--row), 1fr) / minmax(0, 1fr)
      auto;
    gap: 0.2rem 0.8rem;
    height: 8.5rem;
    padding: 0.35rem 0.7rem 0.3rem;
    border-left: 6px solid var(--line);
  }
  .mine {
    border-left-color: var(--side);
  }
  .words {
    grid-area: words;
    overflow-y: auto;
    font-size: 0.8125rem;
    line-height: 1.3;
  }
  .headline {
    margin-bottom: 0.1rem;
    font-size: 1rem;
    font-weight: 650;
  }
  .who {
    margin-right: 0.3rem;
    padding: 0 0.4rem;
    border-radius: 4px;
    background: var(--side);
    color: #fff;
  }
  .fuse {
    display: block;
    height: 3px;
    background: var(--side);
    transform-origin: left;
    animation: burn linear forwards;
  }
  @keyframes burn {
    to {
      transform: scaleX(0);
    }
  }
  .refusal {
    color: var(--bad);
    font-weight: 600;
  }
  .hint {
    color: var(--accent);
  }
  .sum span {
    display: inline-block;
    margin-right: 0.7rem;
  }
  .damage,
  .ko {
    color: var(--bad);
    font-weight: 600;
  }
  .hand {
    color: var(--warn);
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    grid-area: choices;
    align-content: safe end;
    align-items: center;
    gap: 0.3rem;
    padding: 2px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    grid-area: buttons;
    align-content: center;
    gap: 0.35rem;
    width: 12.5rem;
  }
  .buttons button {
    flex: auto;
    padding: 0 0.4rem;
  }
  .buttons .main {
    flex-basis: 100%;
    min-height: 2.9rem;
    font: 700 1.3rem var(--display);
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
  @media (min-width: 1001px) {
    .narrow {
      display: none;
    }
  }
  @media (max-width: 700px), (max-width: 1000px) and (max-height: 500px) {
    section {
      grid-template: "words" minmax(0, auto) "choices" minmax(var(--row), 1fr) "buttons" auto / minmax(
          0,
          1fr
        );
      height: var(--bar-height, 13.4rem);
      padding-inline: 0.45rem;
    }
    .headline {
      font-size: 0.9rem;
    }
    .buttons {
      flex-wrap: nowrap;
      width: auto;
    }
    .buttons .main {
      flex-basis: 40%;
      min-height: var(--control);
    }
  }
</style>
