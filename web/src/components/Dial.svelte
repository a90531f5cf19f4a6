<!-- @component A unit's dial: a column for each click, and a row for each combat value. -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { preferences } from "$lib/preferences.svelte";
  import type { CardView, ClickView } from "$lib/views";
  import Icon from "./Icon.svelte";
  import { shortCode, slotNames, strips, symbolIcon } from "./dials";

  interface Props {
    card: CardView;
    /** The click to frame, and which of the card's dials it is on. */
    click?: number | null;
    dial?: number;
    compact?: boolean;
    /** Only part of the dial is known. */
    hidden?: boolean;
  }

  let { card, click = null, dial = 0, compact = false, hidden = false }: Props = $props();

  const prices = (index: number, column: ClickView | null): string =>
    card.lines
      .filter((line) => line.dial === index && line.click === column?.number)
      .map((line) => line.points)
      .join("/");

  function marks(index: number, column: ClickView | null): Record<string, unknown> {
    return { now: index === dial && column?.number === click, line: column?.line || prices(index, column) };
  }
</script>

<div class={["dial", { compact }]}>
  {#each card.dials as { name, clicks }, index (index)}
    {#if card.dials.length > 1}<span class="eyebrow">
        {name || t("Dial {number}", { number: index + 1 })}
      </span>{/if}
    {#each strips(clicks, !hidden) as columns, strip (strip)}
      <table aria-label={t("Dial of {name}", { name: card.name })} style:--columns={columns.length + 1}>
        <tbody>
          <tr class="numbers">
            <th
              scope="row"
              class="range"
              title={t("Range {range}, targets {bolts}", { range: card.range, bolts: card.bolts })}
            >
              {card.range}<Icon name="bolt" size={9} label={t("Range")} />{card.bolts > 1 ? card.bolts : ""}
            </th>
            {#each columns as column, n (n)}
              <th scope="col" class={[marks(index, column), { stop: column?.stop }]}>
                {#if column?.stop}{t("STOP")}{:else if column}{column.label}{:else}<span class="sr-only">
                    {t("KO")}
                  </span>{/if}
              </th>
            {/each}
          </tr>
          {#each slotNames() as slotName, slot (slot)}
            <tr class={{ last: slot === 3 }}>
              <th scope="row">
                <Icon
                  name={symbolIcon(card, slot)}
                  size={compact ? 12 : 15}
                  label="{slotName}: {card.symbols[slot].name}"
                />
              </th>
              {#each columns as column, n (n)}
                {const cell = $derived(column?.cells[slot])}
                <td class={marks(index, column)}>
                  {#if cell}
                    <span class="cell" data-power={cell.colour} title={cell.name || undefined}>
                      {cell.value ?? "–"}
                      {#if cell.name}
                        <span class="sr-only">{cell.name}</span>
                        {#if preferences.codes}<small aria-hidden="true">{shortCode(cell.name)}</small>{/if}
                      {/if}
                    </span>
                  {:else}<span class="cell ko">{t("KO")}</span>{/if}
                </td>
              {/each}
            </tr>
          {/each}
          {#if card.lines.length > 1 && columns.some((column) => prices(index, column))}
            <tr class="prices">
              <th scope="row"><span class="sr-only">{t("Points")}</span></th>
              {#each columns as column, n (n)}<td>{prices(index, column)}</td>{/each}
            </tr>
          {/if}
        </tbody>
      </table>
    {/each}
  {/each}
</div>

<style>
  .dial {
    --cell: 1.9rem;
    position: relative;
    display: grid;
    gap: 0.3rem;
    font: 600 1.02rem / 1.35 var(--display);
  }
  .compact {
    --cell: 1.4rem;
    font-size: 0.85rem;
    line-height: 1.15;
  }
  table {
    max-width: calc(var(--cell) * var(--columns));
    table-layout: fixed;
    border-collapse: separate;
    border-spacing: 0;
  }
  th,
  td {
    padding: 1px;
    border: 0;
    text-align: center;
    white-space: nowrap;
  }
  th {
    color: var(--muted);
  }
  .numbers,
  .prices {
    font-size: 0.75em;
  }
  .range {
    color: var(--text);
    font-size: 1.15em;
  }
  .stop {
    color: var(--bad);
    font-size: 0.85em;
  }
  .cell {
    display: block;
    border-radius: 3px;
  }
  small {
    display: block;
    margin-top: -0.2em;
    font-size: 0.6em;
  }
  .ko {
    color: var(--bad);
    font-size: 0.8em;
  }
  td.line {
    box-shadow: -2px 0 var(--good);
  }
  .prices td {
    color: var(--good);
    text-align: left;
  }
  td.now {
    box-shadow:
      -1.5px 0 var(--text),
      1.5px 0 var(--text);
  }
  .last td.now {
    box-shadow:
      -1.5px 1.5px var(--text),
      1.5px 1.5px var(--text);
  }
  th.now {
    border-radius: 4px 4px 0 0;
    background: var(--text);
    color: var(--surface);
    box-shadow:
      -1.5px 0 var(--text),
      1.5px 0 var(--text);
  }
</style>
