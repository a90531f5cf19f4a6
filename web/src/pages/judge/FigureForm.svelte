<!-- @component One figure of a situation: a real unit, or a stand-in with any values and powers. -->
<script lang="ts">
  import Dial from "$components/Dial.svelte";
  import Icon from "$components/Icon.svelte";
  import Modal from "$components/Modal.svelte";
  import { slotNames } from "$components/dials";
  import { t } from "$lib/i18n.svelte";
  import type { CardView } from "$lib/views";
  import Choices from "../library/Choices.svelte";
  import Finder from "../library/Finder.svelte";
  import type { Filters } from "../library/filters";
  import { SLOTS } from "../library/source";
  import type { Terms } from "../library/terms";
  import { SIDES, type Figure } from "./situation";

  interface Props {
    figure: Figure;
    card: CardView | undefined;
    terms: Terms;
    onchange: (figure: Figure) => void;
    onremove: () => void;
  }

  let { figure, card, terms, onchange, onremove }: Props = $props();

  const USUAL = { speed: 8, attack: 10, defense: 17, damage: 2, range: 0 };

  let searching = $state(false);
  let filters = $state<Filters>({});

  const hasDial = $derived(!!(figure.unit || figure.dial));
  const clicks = $derived(card?.dials[0]?.clicks.map(({ number }) => number) ?? []);
  const click = $derived(
    figure.click ??
      card?.lines.find(({ points }) => points === figure.points)?.click ??
      card?.lines[0]?.click ??
      1,
  );
  const abilities = $derived([
    { id: "flight", name: t("Flight") },
    { id: "swim", name: t("Swim") },
    ...terms.movement.map(({ id, name }) => ({
      id: `move:${id}`,
      name: `${t("Improved Movement")}: ${name}`,
    })),
    ...terms.targeting.map(({ id, name }) => ({
      id: `target:${id}`,
      name: `${t("Improved Targeting")}: ${name}`,
    })),
  ]);

  const change = (changes: Partial<Figure>) => onchange({ ...figure, ...changes });

  function become(unit: CardView): void {
    onchange({ side: figure.side, at: figure.at, unit: unit.id });
    searching = false;
  }
</script>

{#snippet menu(
  label: string,
  value: string | number,
  options: [string | number, string][],
  set: (value: string) => void,
)}
  <label class="field">
    <span>{label}</span>
    <select value={String(value)} onchange={(event) => set(event.currentTarget.value)}>
      {#each options as [id, name] (id)}<option value={String(id)}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

<div class="stack">
  {#if hasDial && card}<Dial {card} {click} />{/if}
  <div class="fields">
    {@render menu(
      t("Side"),
      figure.side,
      SIDES.map((side) => [side, side]),
      (side) => change({ side }),
    )}
    {@render menu(
      t("Tokens"),
      figure.tokens ?? 0,
      [0, 1, 2].map((n) => [n, String(n)]),
      (n) => change({ tokens: Number(n) }),
    )}
    {#if hasDial}
      {@render menu(
        t("Click"),
        click,
        clicks.map((n) => [n, String(n)]),
        (n) => change({ click: Number(n) }),
      )}
    {:else}
      {#each [...SLOTS, "range"] as const as value, n (value)}
        <label class="field">
          <span>{slotNames()[n] ?? t("Range")}</span>
          <input
            type="number"
            required
            min="0"
            max="99"
            value={figure[value] ?? USUAL[value]}
            oninput={({ currentTarget: input }) =>
              input.checkValidity() && change({ [value]: input.valueAsNumber })}
          />
        </label>
      {/each}
      {@render menu(
        t("Base"),
        figure.base ?? "1x1",
        ["1x1", "1x2", "2x1", "2x2", "2x4", "4x2", "3x6", "6x3"].map((base) => [base, base]),
        (base) => change({ base }),
      )}
    {/if}
  </div>
  <div class="fields lists">
    {@render menu(
      t("Holding"),
      figure.holding ?? "",
      [
        ["", t("Nothing")],
        ["light", t("Light object")],
        ["heavy", t("Heavy object")],
      ],
      (holding) => change({ holding: holding || undefined }),
    )}
    {#if !hasDial}
      {@render menu(
        t("Size"),
        figure.size ?? "standard",
        [
          ["tiny", t("Tiny")],
          ["standard", t("Standard")],
          ["giant", t("Giant")],
          ["colossal", t("Colossal")],
        ],
        (size) => change({ size }),
      )}
      <Choices
        label={t("Powers")}
        options={Object.values(terms.powers).flat()}
        bind:chosen={() => figure.powers ?? [], (powers) => change({ powers })}
      />
      <Choices
        label={t("Abilities")}
        options={abilities}
        bind:chosen={() => figure.abilities ?? [], (abilities) => change({ abilities })}
      />
      <Choices
        label={t("Team abilities")}
        options={terms.teams}
        bind:chosen={() => figure.teams ?? [], (teams) => change({ teams })}
      />
      <label class="field">
        <span>{t("Card text")}</span>
        <textarea
          rows="1"
          value={figure.traits?.join("\n") ?? ""}
          onchange={(event) =>
            change({ traits: event.currentTarget.value.split("\n").filter((line) => line.trim()) })}
        ></textarea>
      </label>
    {/if}
  </div>
  <div class="row spread">
    <button onclick={() => (searching = true)}><Icon name="search" />{t("Use a real figure")}</button>
    <button class="quiet danger" onclick={onremove}><Icon name="trash" />{t("Remove")}</button>
  </div>
</div>

{#if searching}
  <Modal title={t("Use a real figure")} width="42rem" onclose={() => (searching = false)}>
    <Finder bind:filters also={{ type: ["character", "bystander"] }} limit={8} onopen={become}>
      {#snippet actions({ card })}
        <button aria-label={t("Use {name}", { name: card.name })} onclick={() => become(card)}>
          {t("Use")}
        </button>
      {/snippet}
    </Finder>
  </Modal>
{/if}

<style>
  .stack {
    --gap: 0.6rem;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.5rem;
  }
  .lists {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
