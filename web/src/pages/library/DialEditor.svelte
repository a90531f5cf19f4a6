<!-- @component A dial to type in. Pick a cell, then its power; or fill the rest of its row. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { SLOT_ICONS, slotNames } from "$components/dials";
  import { t } from "$lib/i18n.svelte";
  import { nextClick, SLOTS, withoutClick, type SourceClick } from "./source";
  import type { Terms } from "./terms";

  let { dial = $bindable(), terms }: { dial: SourceClick[]; terms: Terms } = $props();

  const MAX_CLICKS = 26;
  let picked = $state({ click: 0, row: 0 });

  const index = $derived(Math.min(picked.click, dial.length - 1));
  const slot = $derived(SLOTS[picked.row]);
  const powers = $derived([
    { id: "", name: t("No power"), colour: "" },
    ...terms.powers[slot],
    { id: "special", name: t("Special power"), colour: "special" },
  ]);

  const colourOf = (power = ""): string =>
    Object.values(terms.powers)
      .flat()
      .find(({ id }) => id === power)?.colour ??
    (power && "special");

  function fillRight(): void {
    for (const click of dial.slice(index + 1)) click[`${slot}_power`] = dial[index][`${slot}_power`];
  }
</script>

<div class="scroll-x">
  <table aria-label={t("Dial")}>
    <tbody>
      <tr>
        <th scope="row"><span class="sr-only">{t("Click")}</span></th>
        {#each dial as click, n (n)}
          <th scope="col" class={{ gap: n && click.click_number > dial[n - 1].click_number + 1 }}>
            {click.click_number}
          </th>
        {/each}
      </tr>
      {#each SLOTS as each, row (each)}
        <tr>
          <th scope="row"><Icon name={SLOT_ICONS[row]} label={slotNames()[row]} /></th>
          {#each dial as click, n (n)}
            <td class={{ line: click.starting_line }}>
              <input
                class={{ picked: n === index && row === picked.row }}
                inputmode="numeric"
                maxlength="2"
                data-power={colourOf(click[`${each}_power`])}
                aria-label={t("{value} on click {click}", {
                  value: slotNames()[row],
                  click: click.click_number,
                })}
                bind:value={click[`${each}_value`]}
                onfocus={(event) => ((picked = { click: n, row }), event.currentTarget.select())}
              />
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<div class="row">
  <button type="button" disabled={dial.length >= MAX_CLICKS} onclick={() => dial.push(nextClick(dial))}>
    <Icon name="plus" />{t("Add a click")}
  </button>
  <button type="button" disabled={dial.length >= MAX_CLICKS} onclick={() => dial.push(nextClick(dial, 1))}>
    {t("Add one after a KO")}
  </button>
  <button type="button" disabled={dial.length < 2} onclick={() => (dial = withoutClick(dial, index))}>
    <Icon name="trash" />{t("Remove click {click}", { click: dial[index]?.click_number ?? 1 })}
  </button>
</div>

{#if dial[index]}
  {const click = $derived(dial[index])}
  <fieldset class="stack">
    <legend class="eyebrow">
      {t("{value} on click {click}", { value: slotNames()[picked.row], click: click.click_number })}
    </legend>
    <div class="powers">
      {#each powers as { id, name, colour } (id)}
        <button
          type="button"
          aria-pressed={(click[`${slot}_power`] ?? "") === id}
          onclick={() => (click[`${slot}_power`] = id)}
        >
          <span class="swatch" data-power={colour}></span>{name.replaceAll("/", "/\u200b")}
        </button>
      {/each}
    </div>
    <div class="row spread">
      <button type="button" disabled={index === dial.length - 1} onclick={fillRight}>
        {t("Use this power to the end of the dial")}<Icon name="right" />
      </button>
      <label class="check">
        <input
          type="checkbox"
          checked={!!click.starting_line}
          onchange={(event) => (click.starting_line = event.currentTarget.checked)}
        />
        {t("Starting line")}
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={!!click.stop}
          onchange={(event) => (click.stop = event.currentTarget.checked)}
        />
        {t("STOP")}
      </label>
    </div>
  </fieldset>
{/if}

<style>
  table {
    width: auto;
    margin: 0 4px 4px 0;
  }
  th,
  td {
    padding: 2px 3px;
    border: 0;
    text-align: center;
  }
  .line {
    border-left: 3px solid var(--good);
  }
  .gap {
    border-left: 3px dotted var(--bad);
  }
  td input {
    width: 2.75rem;
    max-width: none;
    padding: 0;
    font: 700 1.25rem var(--display);
    text-align: center;
  }
  .picked {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  legend {
    margin-bottom: 0.4rem;
  }
  .powers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.3rem;
  }
  .powers button {
    justify-content: start;
    padding: 0.2rem 0.4rem;
    font-size: 0.8rem;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .swatch {
    flex: none;
    width: 1.1rem;
    height: 1.1rem;
    border-radius: 4px;
  }
</style>
