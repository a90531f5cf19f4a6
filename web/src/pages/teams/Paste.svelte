<!-- @component Reads a team list in any style, shows what each line became, and asks about the doubtful ones. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import Modal from "$components/Modal.svelte";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { readText } from "$lib/sharing";
  import { settled } from "./drafts";
  import type { Choice, Draft, ReadList } from "./types";

  let {
    text = $bindable(),
    onuse,
    onclose,
  }: { text: string; onuse: (draft: Draft) => void; onclose: () => void } = $props();

  const MAX_LENGTH = 100_000;
  const tooLong = $derived(text.length > MAX_LENGTH);
  const reading = remote<ReadList>(
    () => (text.trim() && !tooLong ? ["/api/teams/read", { body: { text } }] : null),
    300,
  );
  const list = $derived(reading.error ? undefined : reading.value);

  /** A choice's index, or `out`, by the doubtful words, so that an answer outlasts edits to other lines. */
  let given = $state<Record<string, string>>({});

  const keys = $derived(
    (list?.lines ?? []).map(
      ({ text }, n, all) => `${all.slice(0, n).filter((each) => each.text === text).length} ${text}`,
    ),
  );
  const answers = $derived(
    keys.map((key, n): Choice | null => (given[key] && list!.lines[n].choices[Number(given[key])]) || null),
  );
  const open = $derived(list?.lines.filter((line, n) => !line.chosen && !given[keys[n]]).length ?? 0);
  const otherDoubts = $derived(
    list?.check.doubts.filter(
      (doubt) => !list.lines.some((line) => line.doubt && doubt.includes(line.doubt)),
    ) ?? [],
  );
  const isDoubtful = $derived(list?.lines.some((line) => !line.chosen));

  const described = ({ name, pick, set_name, points }: Choice): string =>
    `${name} · ${pick.unit.toUpperCase()} · ${t("{points} points", { points })} · ${set_name}`;

  async function openFile({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    if (input.files?.[0]) text = await readText(input.files[0].slice(0, 4 * MAX_LENGTH));
    input.value = "";
  }
</script>

<Modal title={t("Paste a list")} width="46rem" {onclose}>
  <!-- svelte-ignore a11y_autofocus -->
  <textarea
    rows="6"
    autofocus
    spellcheck="false"
    aria-label={t("Team list")}
    placeholder={t("From a forum, a spreadsheet or another builder. For instance:") +
      "\nHALL001 Captain Lumen 75\n2x Cog\nSideline: Moth"}
    bind:value={text}></textarea>
  {#if tooLong || reading.error}
    <p class="notice bad" role="alert">
      {tooLong ? t("This is too long to be a team list.") : reading.error}
    </p>
  {/if}
  {#if list}
    <ul class="plain">
      {#each list.lines as line, n (n)}
        <li class={{ doubtful: !line.chosen && !given[keys[n]], carried: line.carrier !== null }}>
          <Icon name={line.chosen || given[keys[n]] ? "check" : "help"} />
          <div>
            {#if line.chosen}
              {line.count > 1 ? `${line.count} × ` : ""}{described(line.chosen)}
              {#if line.section === "sideline"}<span class="chip">{t("Sideline")}</span>{/if}
              {#if line.note}<i class="muted">{line.note}</i>{/if}
            {:else}
              <p>
                {line.choices.length > 1
                  ? t("Line {line}: which is “{text}”?", { line: line.line, text: line.text })
                  : line.doubt}
              </p>
              <select
                aria-label={t("Line {line}: {text}", { line: line.line, text: line.text })}
                value={given[keys[n]] ?? ""}
                onchange={(event) => (given[keys[n]] = event.currentTarget.value)}
              >
                <option value="">{t("Choose…")}</option>
                {#each line.choices as choice, index (index)}<option value={String(index)}>
                    {described(choice)}
                  </option>{/each}
                <option value="out">{t("Leave this line out")}</option>
              </select>
              {#if !line.choices.length}
                <p class="small">
                  <a href="/library/new" target="_blank">{t("Type in a figure")}</a> ·
                  <a href="/library/import" target="_blank">{t("Import")}</a>
                </p>
              {/if}
            {/if}
          </div>
        </li>
      {/each}
    </ul>
    {#each [...otherDoubts, ...(isDoubtful ? [] : list.check.problems)] as line, n (n)}<p
        class="notice warn small"
      >
        {line}
      </p>{/each}
    {#each list.check.remarks as line, n (n)}<p class="muted small">{line}</p>{/each}
  {/if}
  <div class="row spread foot">
    <label class="button">
      <Icon name="upload" />{t("Open a file")}<input class="sr-only" type="file" onchange={openFile} />
    </label>
    {#if open}<span role="status">{t("Lines to settle: {count}", { count: open })}</span>{/if}
    <button
      class="primary"
      disabled={!list || reading.busy || open > 0}
      onclick={() => onuse(isDoubtful ? settled(list!.draft, list!.lines, answers) : list!.draft)}
    >
      {t("Use this team")}
    </button>
  </div>
</Modal>
<svelte:window onfocus={() => isDoubtful && reading.reload()} />

<style>
  textarea {
    font-family: var(--mono);
  }
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.3rem 0.5rem;
    border-radius: var(--radius);
  }
  .doubtful {
    margin: 0.2rem 0;
    background: var(--warn-soft);
  }
  .foot {
    position: sticky;
    bottom: -1.15rem;
    margin-bottom: -1.15rem;
    padding: 0.75rem 0;
    background: var(--surface);
  }
  .carried {
    margin-left: 1.5rem;
  }
  select {
    width: 100%;
    margin: 0.2rem 0;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
  }
</style>
