<!-- @component Logged controls for card text that the game does not enforce. -->
<script lang="ts">
  import { SLOTS, slotNames } from "$components/dials";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { attempt } from "$lib/sharing";
  import type { GameView, Named } from "$lib/views";
  import { adjustments, type Form } from "./adjustments";
  import type { Cards } from "./cards.svelte";
  import type { Table } from "./draft.svelte";
  import type { Focus } from "./focus.svelte";

  let { table, game, focus, cards }: { table: Table; game: GameView; focus: Focus; cards: Cards } = $props();

  type Terms = Record<"teams" | "movement" | "targeting", Named[]> & { powers: Record<string, Named[]> };

  const terms = remote<Terms>(() => ["/api/reference/terms"]);
  let chosen = $state("damage");
  let form = $state<Form>({
    amount: 1, kind: "normal", value: "attack", power: "charge", until: "turn", square: "", name: "", piece: "",
    marker: "hindering", effect: null, zone: "sideline", unit: "",
  }); // prettier-ignore

  const adjustment = $derived(adjustments()[chosen]);
  const figure = $derived(game.figures.find(({ id }) => id === focus.pinned) ?? game.figures[0]);
  const lists = $derived<Partial<Record<keyof Form, [string | number, string][]>>>({
    kind: [["normal", t("Normal")], ["penetrating", t("Penetrating")], ["unavoidable", t("Unavoidable")]],
    value: [...SLOTS.map((slot, n): [string, string] => [slot, slotNames()[n]]), ["range", t("Range")]],
    power: [...Object.values(terms.value?.powers ?? {}).flat(), ...(terms.value?.teams ?? [])].map(({ id, name }) => [id, name]),
    until: [["turn", t("This turn")], ["next_turn", t("Until its next turn")], ["game", t("For the game")]],
    zone: [["sideline", t("Sideline")], ["ko", t("KO")], ["removed", t("Out of the game")]],
    marker: [
      ["hindering", t("Hindering")], ["blocking", t("Blocking")], ["water", t("Water")], ["elevated", t("Elevated")],
      ["smoke", t("Smoke")], ["special", t("Special")], ["light", t("Light object")], ["heavy", t("Heavy object")],
    ],
    piece: game.pieces.map(({ id, name, at }) => [id, `${at ?? ""} ${name}`]),
    effect: game.effects.filter((each) => each.figure === figure.id).map(({ id, text }) => [id, text]),
  }); // prettier-ignore
  const labels = $derived<Record<keyof Form, string>>({
    amount: t("Amount"), kind: t("Kind"), value: t("Value"), power: t("Power"), until: t("How long"),
    square: t("Square (pick it on the map)"), name: t("Name"), piece: t("Which"), marker: t("Kind"),
    effect: t("Which"), zone: t("Where to"), unit: t("Unit's id"),
  }); // prettier-ignore

  $effect(() => {
    focus.onsquare = adjustment.fields.includes("square") ? (square) => (form.square = square) : null;
    return () => (focus.onsquare = null);
  });

  /** A list that lacks the chosen item starts at its first. */
  $effect(() => {
    if (!game.pieces.some(({ id }) => id === form.piece)) form.piece = game.pieces[0]?.id ?? "";
    const effects = game.effects.filter((each) => each.figure === figure.id);
    if (!effects.some(({ id }) => id === form.effect)) form.effect = effects[0]?.id ?? null;
  });

  async function apply(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await attempt(async () => {
      const verb = adjustment.verb(form);
      if (adjustment.fields.includes("unit"))
        verb.card = await table.get(`units/${encodeURIComponent(form.unit.trim())}`);
      await table.adjust({ figure: figure.id, verb });
      chosen = adjustment.fields.includes("square") ? "damage" : chosen;
    });
  }
</script>

<form class="small" onsubmit={apply}>
  <p class="muted">
    {t("For text marked “by hand”. Each change is logged, and an opponent may dispute it.")}
  </p>
  <label class="field">
    <span>{t("Figure")}</span>
    <select bind:value={() => figure.id, (id) => focus.pin(id)}>
      {#each game.figures as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <label class="field">
    <span>{t("Change")}</span>
    <select bind:value={chosen}>
      {#each Object.entries(adjustments()) as [key, { name }] (key)}<option value={key}>{name}</option>{/each}
    </select>
  </label>
  {#each adjustment.fields as field (field)}
    <label class="field">
      <span>{labels[field]}</span>
      {#if lists[field]}
        <select required bind:value={form[field]}>
          {#each lists[field] as [value, name] (value)}<option {value}>{name}</option>{:else}<option
              value={form[field]}
            >
              {t("None")}
            </option>{/each}
        </select>
      {:else if field === "amount"}
        <input type="number" required min="-999" max="999" bind:value={form.amount} />
      {:else}
        <input
          required
          maxlength="60"
          list={field === "unit" ? "companions" : undefined}
          bind:value={form[field]}
        />
      {/if}
    </label>
  {/each}
  <datalist id="companions">
    {#each cards[figure.card]?.companions ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </datalist>
  <button
    class="primary"
    disabled={table.busy || adjustment.fields.some((field) => lists[field]?.length === 0)}
  >
    {t("Apply")}
  </button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0.5rem;
  }
  p,
  button {
    grid-column: 1 / -1;
  }
  select,
  input {
    width: 100%;
  }
</style>
