<!-- @component What each step of a situation did, and the dice to choose for the roll that it has come to. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import Die from "../play/Die.svelte";
  import type { Ruling, Situation, Step } from "./situation";

  interface Props {
    situation: Situation;
    ruling: Ruling;
    busy: boolean;
    onchange: (changes: Partial<Situation>) => void;
  }

  let { situation, ruling, busy, onchange }: Props = $props();

  const FACES = [1, 2, 3, 4, 5, 6];
  const dice = $derived(situation.dice ?? []);
  const chosen = $derived(dice.slice(ruling.dice_used));

  function title(step: Step = {}): string {
    const name = ruling.game.figures.find(({ id }) => id === step.figure)?.name;
    return [name, (step.do ?? step.ask)?.replaceAll("_", " "), step.of?.join(", ")]
      .filter(Boolean)
      .join(" · ");
  }

  function roll(): void {
    const faces = Array.from(
      { length: ruling.roll!.dice - chosen.length },
      () => 1 + Math.floor(Math.random() * 6),
    );
    onchange({ dice: [...dice, ...faces] });
  }
</script>

<ol class="plain" aria-label={t("Steps")}>
  {#each ruling.steps as { is_legal, answer, why, log, dice_before }, n (n)}
    <li class="small">
      {#if !log.length}<p><b>{title(situation.steps?.[n])}</b></p>{/if}
      {#if answer || why}<p class={["notice", { bad: !is_legal }]}>
          <b>{is_legal ? answer : t("Not legal")}</b>
          {why}
        </p>{/if}
      {#each log as line, index (index)}
        <p class={line.kind}>
          {#each line.dice as face, die (die)}<Die {face} />{/each}
          {line.text}
        </p>
        {#each line.details as detail, part (part)}<p class="muted">{detail}</p>{/each}
      {/each}
      <div class="row">
        <button
          class="quiet"
          onclick={() => onchange({ steps: situation.steps?.slice(0, n), dice: dice.slice(0, dice_before) })}
        >
          {t("Take this back")}
        </button>
        {#if log.some((line) => line.dice.length)}
          <button
            class="quiet"
            onclick={() =>
              onchange({ steps: situation.steps?.slice(0, n + 1), dice: dice.slice(0, dice_before) })}
          >
            {t("Other dice")}
          </button>
        {/if}
      </div>
    </li>
  {/each}
</ol>
{#if ruling.roll}
  <div class="notice stack" role="group" aria-label={ruling.roll.text}>
    <p>
      <b>{ruling.roll.text}</b>
      {#each chosen as face, n (n)}<Die {face} size={22} />{/each}
    </p>
    <div class="faces">
      {#each FACES as face (face)}
        <button
          class="icon"
          aria-label={t("A die shows {face}", { face })}
          onclick={() => onchange({ dice: [...dice, face] })}
        >
          <Die {face} size={26} />
        </button>
      {/each}
      <button disabled={busy} onclick={roll}>{t("Roll")}</button>
    </div>
  </div>
{/if}

<style>
  li {
    padding: 0.3rem 0 0;
    border-bottom: 1px solid var(--line);
  }
  .action {
    font-weight: 650;
  }
  .row {
    justify-content: end;
    gap: 0;
  }
  .row button {
    color: var(--accent);
  }
  .faces {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
  .stack {
    --gap: 0.4rem;
  }
</style>
