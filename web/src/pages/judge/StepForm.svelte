<!-- @component The next action of a situation. Taps on the map fill in the part that `aim` names. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { SLOTS, slotNames } from "$components/dials";
  import { t } from "$lib/i18n.svelte";
  import type { Terms } from "../library/terms";
  import type { Ruling, Step } from "./situation";
  import { partNames, type Part } from "./steps";

  interface Props {
    step: Step;
    aim: Part;
    actor: string;
    ruling: Ruling;
    terms: Terms;
    onadd: (step: Step) => void;
  }

  let { step = $bindable(), aim = $bindable(), actor = $bindable(), ruling, terms, onadd }: Props = $props();

  const OF_THE_ACTOR = [
    "blades_claws_fangs",
    "quake",
    "incapacitate",
    "flurry",
    "energy_explosion",
    "pulse_wave",
    "mind_control",
  ];
  const OF_ANYONE = ["probability_control", "mastermind"];

  const figures = $derived(ruling.game.figures.filter(({ zone }) => zone === "map"));
  const nameOf = (id: string): string => ruling.game.figures.find((figure) => figure.id === id)?.name ?? id;
  const powers = $derived(Object.values(terms.powers).flat());
  const action = $derived(ruling.actions.find(({ id }) => id === step.do) ?? ruling.actions[0]);
  const options = $derived(
    figures.flatMap(({ id, name, card }) => [
      ...powers
        .filter((power) => ruling.powers[id]?.includes(power.id))
        .filter((power) => OF_ANYONE.includes(power.id) || (id === actor && OF_THE_ACTOR.includes(power.id)))
        .map((power) => ({ figure: id, power: power.id, label: `${name}: ${power.name}` })),
      ...(ruling.cards[card]?.texts.length
        ? [{ figure: id, power: "trait", label: `${name}: ${t("Card text")}` }]
        : []),
    ]),
  );
  const given = $derived(
    (Object.keys(partNames()) as Part[]).flatMap((part) => {
      const values =
        part === "carry"
          ? Object.entries(step.carry ?? {}).map(([id, at]) => `${nameOf(id)} ${at}`)
          : [step[part] ?? []].flat().map(nameOf);
      return values.length ? [{ part, text: `${partNames()[part]}: ${values.join(", ")}` }] : [];
    }),
  );

  function toggleUse(figure: string, power: string, on: boolean): void {
    const others = (step.use ?? []).filter((use) => use.figure !== figure || use.power !== power);
    step.use = on ? [...others, { figure, power }] : others;
  }

  function add(): void {
    const terms = action.id === "perplex" ? { value: "attack", by: 1 } : {};
    onadd({ figure: actor, ...terms, ...$state.snapshot(step), do: action.id });
  }
</script>

<div class="fields">
  <label class="field">
    <span>{t("Figure")}</span>
    <select bind:value={actor}>
      {#each figures as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <label class="field">
    <span>{t("Action")}</span>
    <select
      value={action?.id}
      onchange={(event) =>
        (step = { ...step, do: event.currentTarget.value, value: undefined, power: undefined })}
    >
      {#each ruling.actions as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  {#if action?.id === "perplex"}
    <select
      aria-label={t("Combat value")}
      value={step.value ?? "attack"}
      onchange={(event) => (step.value = event.currentTarget.value)}
    >
      {#each [...SLOTS, "range"] as value, n (value)}<option {value}>
          {slotNames()[n] ?? t("Range")}
        </option>{/each}
    </select>
    <select
      aria-label={t("Change")}
      value={String(step.by ?? 1)}
      onchange={(event) => (step.by = Number(event.currentTarget.value))}
    >
      <option value="1">+1</option><option value="-1">−1</option>
    </select>
  {:else if action?.id === "outwit"}
    <select
      class="wide"
      aria-label={t("Power")}
      value={step.power ?? ""}
      onchange={(event) => (step.power = event.currentTarget.value)}
    >
      <option value="">{t("Choose…")}</option>
      {#each powers as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  {/if}
  <label class="field">
    <span>{t("A tapped square is")}</span>
    <select bind:value={aim}>
      {#each Object.entries(partNames()) as [part, name] (part)}<option value={part}>{name}</option>{/each}
    </select>
  </label>
  <label class="field">
    <span>{t("Knock back, if it may")}</span>
    <select
      value={String(step.knockback ?? 0)}
      onchange={(event) => (step.knockback = Number(event.currentTarget.value))}
    >
      {#each ["0", "1", "2", "3"] as count (count)}<option>{count}</option>{/each}
    </select>
  </label>
</div>
{#if action?.why_not}<p class="notice warn small">{action.why_not}</p>{/if}
<div class="row small">
  {#each given as { part, text } (part)}
    <button aria-label={t("Remove {name}", { name: text })} onclick={() => (step[part] = undefined)}>
      {text}<Icon name="close" size={14} />
    </button>
  {:else}
    <span class="muted">{t("Tap a square to move there, and a figure to target it.")}</span>
  {/each}
</div>
{#each options as { figure, power, label } (figure + power)}
  {const use = $derived(step.use?.find((each) => each.figure === figure && each.power === power))}
  <div class="row small">
    <label class="check">
      <input
        type="checkbox"
        checked={!!use}
        onchange={(event) => toggleUse(figure, power, event.currentTarget.checked)}
      />{label}
    </label>
    {#if use && power === "mastermind"}
      <select
        aria-label={t("Who is hit instead")}
        onchange={(event) => (use.targets = [event.currentTarget.value])}
      >
        <option value="">{t("Who is hit instead")}</option>
        {#each figures as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
  </div>
{/each}
<div class="row">
  <button class="primary" disabled={!action} onclick={add}>{t("Take this action")}</button>
  <button onclick={() => onadd({ do: "end_turn" })}>{t("End turn")}</button>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .wide {
    grid-column: span 2;
  }
</style>
