<!-- @component One simulation: its progress, and its results as they come in. -->
<script lang="ts">
  import DeadEnd from "$components/DeadEnd.svelte";
  import Icon from "$components/Icon.svelte";
  import Loading from "$components/Loading.svelte";
  import { api, messageOf, saveFile } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { navigate } from "$lib/router.svelte";
  import { toast } from "$lib/toasts.svelte";
  import Comparison from "./Comparison.svelte";
  import Figures from "./Figures.svelte";
  import Rate from "./Rate.svelte";
  import WinCounts from "./WinCounts.svelte";
  import { botNames, lastForm, playByHand } from "./form";
  import type { Simulation } from "./types";

  const POLL_MS = 1000;

  let { params }: { params: Record<string, string> } = $props();

  const path = $derived(`/api/simulations/${encodeURIComponent(params.id)}`);
  const found = remote<Simulation>(() => [path]);
  const results = $derived({
    won: t("Won"),
    lost: t("Lost"),
    unfinished: t("Unfinished"),
    failed: t("Failed"),
  });
  const form = lastForm();
  let opening = $state(false);

  $effect(() => {
    if (found.busy || found.value?.status !== "running") return;
    const timer = setTimeout(found.reload, POLL_MS);
    return () => clearTimeout(timer);
  });

  async function post(action: string): Promise<{ id: string } | undefined> {
    try {
      return await api(`${path}/${action}`, { method: "POST" });
    } catch (error) {
      toast(messageOf(error), "bad");
    }
  }

  async function watch(game: number): Promise<void> {
    opening = true;
    const table = await post(`games/${game}`);
    opening = false;
    if (table) navigate(`/replay/${table.id}`);
  }

  const keep = (report: unknown) => saveFile("simulation.json", new Blob([JSON.stringify(report, null, 2)]));
</script>

<div class="stack" style:--gap="1rem">
  {#if found.error}
    <DeadEnd reason={found.error} href="/sim" label={t("Simulator")} />{:else if !found.value}<Loading />
  {/if}
  {#if found.value}
    {const { names, report, status, done, total, samples, may_cancel } = $derived(found.value)}
    <header class="row spread">
      <div>
        <h1>{t("{a} against {b}", { a: names[0], b: names[1] })}</h1>
        <p class="muted">
          {t("{rules} rules, {a} against {b}, seed {seed}.", {
            rules: report.rules,
            a: botNames()[report.bots[0]] ?? report.bots[0],
            b: botNames()[report.bots[1]] ?? report.bots[1],
            seed: report.seed,
          })}
          {t("This measures computer play, which is not the same as people's.")}
        </p>
      </div>
      <div class="row">
        <button onclick={() => keep(report)}><Icon name="download" />JSON</button>
        <a class="button" href="/sim"><Icon name="edit" />{t("Change and run again")}</a>
        {#if form.started === params.id}
          <button class="primary" onclick={() => playByHand(form)}>
            <Icon name="play" />{t("Play it yourself")}
          </button>
        {/if}
      </div>
    </header>

    {#if status === "running"}
      <div class="panel row">
        <progress value={done} max={total} aria-label={t("Games played")}></progress>
        <span class="number">{t("{done} of {total} games", { done, total })}</span>
        {#if may_cancel}<button onclick={() => post("cancel")}>{t("Cancel")}</button>{/if}
      </div>
    {:else if status === "cancelled"}
      <p class="notice warn" role="status">{t("Stopped after {done} of {total} games.", { done, total })}</p>
    {:else if status === "failed"}
      <p class="notice bad" role="alert">{t("The simulation broke off; the server's log says where.")}</p>
    {:else}
      <p class="sr-only" role="status">{t("The simulation is finished.")}</p>
    {/if}

    {#if report.games}
      <div class="columns">
        <Rate {report} name={names[0]} />
        {#if report.variant && report.difference}
          <Comparison report={report.variant} difference={report.difference} name={names[2]} />
        {/if}
        <section class="panel stack">
          <h2>{t("Games to watch")}</h2>
          <ul class="plain">
            {#each samples as { game, result, map, scores } (game)}
              <li>
                <span
                  class={["chip", { won: "good", lost: "bad", unfinished: "warn", failed: "warn" }[result]]}
                >
                  {results[result]}
                </span>
                <span class="map">{map}</span>
                <span class="number muted">{scores.join("–")}</span>
                <button class="quiet" disabled={opening} onclick={() => watch(game)}>
                  <Icon name="eye" />{t("Replay")}
                </button>
              </li>
            {/each}
          </ul>
        </section>
      </div>
      <Figures figures={report.figures} />
      <div class="columns">
        <WinCounts
          title={t("By who went first")}
          counts={report.by_first.map((each, side) => ({
            ...each,
            name: t("{name} first", { name: names[side] }),
          }))}
        />
        <WinCounts title={t("By map")} counts={report.by_map} />
      </div>
      <section class="panel stack">
        <h2>{t("Card text that was left out")}</h2>
        {#if report.by_hand.length}
          <details open={report.by_hand.length <= 10}>
            <summary>
              {t("Texts that players would apply by hand, and nobody did here: {count}", {
                count: report.by_hand.length,
              })}
            </summary>
            <dl>
              {#each report.by_hand as { id, name, title, text }, n (n)}
                <dt><a href="/library/{encodeURIComponent(id)}">{name}</a> {title}</dt>
                <dd class="muted small">{text}</dd>
              {/each}
            </dl>
          </details>
        {:else}
          <p class="muted">{t("None: every text was enforced.")}</p>
        {/if}
      </section>
    {:else if status === "running"}
      <p class="empty">{t("The results appear here as the games end.")}</p>
    {/if}
  {/if}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 1rem;
  }
  progress,
  .map {
    flex: 1;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }
  dt {
    margin-top: 0.6rem;
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
</style>
