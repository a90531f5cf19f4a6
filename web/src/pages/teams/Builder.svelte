<!-- @component The team builder. Unsaved work stays in the browser, so a reload or a look elsewhere loses nothing. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Card from "$components/Card.svelte";
  import Icon from "$components/Icon.svelte";
  import Modal from "$components/Modal.svelte";
  import { api, messageOf } from "$lib/api";
  import { History } from "$lib/history.svelte";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { preferences } from "$lib/preferences.svelte";
  import { remote } from "$lib/remote.svelte";
  import { navigate, query, setTitle } from "$lib/router.svelte";
  import { attempt, copyLink, copyText, saveText } from "$lib/sharing";
  import { recall, remember } from "$lib/storage";
  import { toast } from "$lib/toasts.svelte";
  import type { CardView } from "$lib/views";
  import Paste from "./Paste.svelte";
  import Recruiter from "./Recruiter.svelte";
  import Roster from "./Roster.svelte";
  import { blankDraft, pickOf } from "./drafts";
  import { openingPath, playPath, sharePath, sheetPath, simulatePath } from "./links";
  import type { Check, Draft, TeamRow } from "./types";

  let { params }: { params: Params } = $props();

  const keptAs = $derived(`team-draft:${params.id ?? ""}`);
  const route = $derived(`/api/teams/${encodeURIComponent(params.id)}`);

  let draft = $state(blankDraft(preferences.rules));
  let saved = $state.raw<TeamRow>();
  let history = $state.raw<History<Draft>>();
  let failure = $state("");
  let pasted = $state("");
  let isShared = false;
  let dialog = $state<"paste" | "share" | CardView>();
  let pane = $state<"team" | "find">("team");
  let added = $state<Record<string, CardView>>({});

  const checking = remote<Check>(() => (history ? ["/api/teams/check", { body: draft }] : null), 60);
  const check = $derived(checking.value);
  const list = $derived(draft.entries.length && !checking.error ? check?.text : undefined);
  const isChanged = $derived(
    JSON.stringify(draft) !== JSON.stringify(saved?.draft ?? blankDraft(preferences.rules)),
  );

  onMount(async () => {
    try {
      saved = await (params.id ? api<TeamRow>(route) : undefined);
    } catch (error) {
      failure = messageOf(error);
      return;
    }
    draft = recall<Draft | null>(keptAs, null) ?? structuredClone(saved?.draft) ?? draft;
    history = new History($state.snapshot(draft));
    if (query("fresh")) draft = blankDraft(preferences.rules);
    if (query("add")) draft.entries.push(pickOf(query("add")!));
    pasted = query("list") ?? "";
    isShared = !!pasted;
    if (pasted || query("paste")) dialog = "paste";
    if (location.search) navigate(location.pathname, { replace: true });
  });

  $effect(() => {
    const now = $state.snapshot(draft);
    if (!history) return;
    history.change(now);
    remember(keptAs, isChanged ? now : null);
    setTitle(now.name);
  });

  function undo(): void {
    history!.undo();
    draft = structuredClone(history!.now);
  }

  function add(card: CardView, section: "entries" | "sideline", line: number): void {
    added[card.id] = card;
    draft[section].push(pickOf(card.id, line));
  }

  /** A pasted list keeps the terms that were set here, unless it states its own. A shared one is whole. */
  function use(read: Draft): void {
    const states = (heading: string) => isShared || new RegExp(`^\\W*${heading}\\b`, "im").test(pasted);
    draft = {
      ...read,
      rules: states("rules") || read.rules !== "2021" ? read.rules : draft.rules,
      points: states("build total") || read.points !== 300 ? read.points : draft.points,
      format: states("format") ? read.format : draft.format,
    };
    [dialog, pane, pasted, isShared] = [undefined, "team", "", false];
  }

  async function save(asCopy: boolean): Promise<void> {
    const replaces = saved?.is_mine && !asCopy;
    const body = { ...draft, name: draft.name.trim() || t("My team") };
    const row = await api<TeamRow>(replaces ? route : "/api/teams", {
      method: replaces ? "PUT" : "POST",
      body,
    });
    toast(t("{name} is saved.", { name: row.draft.name }));
    remember(keptAs, null);
    if (replaces) [saved, draft] = [row, structuredClone(row.draft)];
    else navigate(`/teams/${row.id}`, { replace: !params.id });
  }
</script>

<div class="stack">
  <div class="row spread">
    <h1>{t("Team builder")}</h1>
    <div class="row">
      <button
        class="icon"
        aria-label={t("Undo")}
        title={t("Undo")}
        disabled={!history?.canUndo}
        onclick={undo}
      >
        <Icon name="undo" />
      </button>
      <button onclick={() => (dialog = "paste")}>{t("Paste a list")}</button>
      <button disabled={!list} onclick={() => (dialog = "share")}><Icon name="link" />{t("Share")}</button>
      {#if saved?.is_mine}<button onclick={() => attempt(() => save(true))}>{t("Save a copy")}</button>{/if}
      <button
        class="primary"
        disabled={!history || (!isChanged && (saved?.is_mine ?? true))}
        onclick={() => attempt(() => save(false))}
      >
        {t("Save")}
      </button>
    </div>
  </div>
  {#if failure}<p class="notice bad" role="alert">{failure} <a href="/teams">{t("All teams")}</a></p>{/if}
  {#if history}
    <div class="tabs panes">
      <button aria-current={pane === "team"} onclick={() => (pane = "team")}>
        {t("Team")} <span class="chip info">{check?.points ?? 0} / {draft.points}</span>
      </button>
      <button aria-current={pane === "find"} onclick={() => (pane = "find")}>{t("Add figures")}</button>
    </div>
    <div class={["builder", pane]}>
      <section class="panel stack roster" aria-label={t("Team")} aria-busy={checking.busy}>
        {#if checking.error}<p class="notice bad" role="alert">{checking.error}</p>{/if}
        <Roster bind:draft {check} cards={{ ...added, ...check?.cards }} onopen={(card) => (dialog = card)} />
        {#if list}
          <div class="row next small" inert={checking.busy}>
            <a class="button primary" href={playPath(list, draft)}><Icon name="play" />{t("Play")}</a>
            <a class="button" href={openingPath(list, draft)}>{t("Plan the opening")}</a>
            <a class="button" href={simulatePath(list, draft)}>{t("Simulate")}</a>
            <a class="button" href={sheetPath(list)}>{t("Build sheet")}</a>
          </div>
        {/if}
      </section>
      <div class="search"><Recruiter {draft} {check} onadd={add} onopen={(card) => (dialog = card)} /></div>
    </div>
  {/if}
</div>

{#if dialog === "paste"}
  <Paste bind:text={pasted} onuse={use} onclose={() => (dialog = undefined)} />
{:else if dialog === "share"}
  <Modal title={t("Share")} onclose={() => (dialog = undefined)}>
    <textarea readonly rows="12" aria-label={t("Team list")} value={list}></textarea>
    <div class="row" inert={checking.busy}>
      <button class="primary" onclick={() => copyLink(sharePath(list!))}>
        <Icon name="link" />{t("Copy a link")}
      </button>
      <button onclick={() => copyText(list!)}><Icon name="copy" />{t("Copy the text")}</button>
      <button onclick={() => saveText(draft.name || t("My team"), "txt", list!)}>
        <Icon name="download" />{t("Save a file")}
      </button>
    </div>
  </Modal>
{:else if dialog}
  <Modal title={t("Card")} onclose={() => (dialog = undefined)}>
    <Card card={dialog} rules={draft.rules} />
  </Modal>
{/if}

<style>
  .builder {
    display: grid;
    grid-template-columns: 27rem minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }
  .roster {
    --gap: 0.6rem;
  }
  .next {
    position: sticky;
    bottom: -1rem;
    gap: 0.3rem;
    margin-bottom: -0.5rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  .next a {
    flex: auto;
    gap: 0.25rem;
    padding-inline: 0.4rem;
  }
  textarea {
    font-family: var(--mono);
    font-size: 0.85rem;
  }
  @media (min-width: 901px) {
    .panes {
      display: none;
    }
    .roster {
      position: sticky;
      top: 1rem;
      max-height: calc(100dvh - 9rem);
      overflow-y: auto;
    }
    .roster > :global(*) {
      flex: none;
    }
  }
  @media (max-width: 900px) {
    .builder {
      grid-template-columns: minmax(0, 1fr);
    }
    .panes {
      position: sticky;
      top: 0;
      z-index: 3;
      background: var(--bg);
    }
    .next {
      bottom: 0;
    }
    .panes button {
      flex: 1;
    }
    .team .search,
    .find .roster {
      display: none;
    }
  }
</style>
