<!-- @component Each figure's damage, KOs and survival, as bars in a table. -->
<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import { decimal, percentage, t } from "$lib/i18n.svelte";
  import type { FigureReport } from "./types";

  const FEW = 12;

  let { figures }: { figures: FigureReport[] } = $props();

  let all = $state(false);
  const shown = $derived(
    [0, 1].flatMap((side) =>
      figures
        .filter((each) => each.side === side)
        .sort((one, another) => another.games - one.games)
        .slice(0, all ? undefined : FEW),
    ),
  );
  const titles = $derived({
    dealt: t("Damage done"),
    taken: t("Damage taken"),
    kos: t("KOs"),
    survival: t("Survived"),
  });
  const measures = ["dealt", "taken", "kos", "survival"] as const;
  const longest = $derived(measures.map((key) => Math.max(1, ...shown.map((each) => each[key]))));
</script>

<section class="panel stack">
  <h2>{t("Each figure, in an average game")}</h2>
  <table>
    <thead>
      <tr>
        <th>{t("Figure")}</th>{#each measures as key (key)}<th>{titles[key]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each shown as figure, n (n)}
        <tr style:--side="var(--side-{figure.side})">
          <th scope="row">
            <span class="name">
              <Disc name={figure.name} side={figure.side} size={26} />
              <a href="/library/{encodeURIComponent(figure.id)}">{figure.name}</a>
              <span class="muted small wide">{figure.points}</span>
            </span>
          </th>
          {#each measures as key, column (key)}
            <td>
              <span class="measure">
                <span class="number">
                  {key === "survival" ? percentage(figure[key]) : decimal(figure[key], 1)}
                </span>
                <span class="bar" style:width="{(100 * figure[key]) / longest[column]}%"></span>
              </span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if shown.length < figures.length}
    <div>
      <button onclick={() => (all = true)}>{t("Show all {count}", { count: figures.length })}</button>
    </div>
  {/if}
</section>

<style>
  td {
    width: 18%;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  a {
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .measure {
    display: grid;
    grid-template-columns: 3.2rem 1fr;
    align-items: center;
    gap: 0.15rem 0.5rem;
  }
  .bar {
    height: 0.7rem;
    border-radius: 0 3px 3px 0;
    background: var(--side);
  }
  @media (max-width: 600px) {
    th,
    td {
      width: auto;
      padding-inline: 0.2rem;
      font-size: 0.75rem;
    }
    td {
      width: 15%;
    }
    thead th {
      font-size: 0.62rem;
      letter-spacing: 0;
    }
    .wide {
      display: none;
    }
    .measure {
      grid-template-columns: 1fr;
    }
    .number {
      text-align: left;
    }
  }
</style>
