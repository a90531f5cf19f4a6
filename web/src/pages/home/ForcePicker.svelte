<!-- @component Chooses one force: ready-made, saved, random, picked from the library or typed. -->
<script lang="ts">
  import Disc from "$components/Disc.svelte";
  import Icon from "$components/Icon.svelte";
  import Loading from "$components/Loading.svelte";
  import { t } from "$lib/i18n.svelte";
  import { preferences } from "$lib/preferences.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { Check } from "../teams/types";
  import UnitPicker from "./UnitPicker.svelte";
  import type { ForceChoice, Team } from "./choices";

  interface Props {
    choice: ForceChoice;
    side: number;
    points: number;
    /** Whether the seat is a friend's, who may bring a force of their own. */
    guest?: boolean;
  }

  let { choice = $bindable(), side, points, guest = false }: Props = $props();

  const ready = remote<Team[]>(() => ["/api/teams/ready"]);
  const saved = remote<Team[]>(() => ["/api/teams"]);
  const typed = remote<{ check: Check }>(
    () =>
      choice.force === "list" && choice.list.trim()
        ? ["/api/teams/read", { body: { text: choice.list, points, rules: preferences.rules } }]
        : null,
    300,
  );
  const team = $derived(
    ready.value?.find(({ id }) => id === choice.force) ??
      saved.value?.find(({ id }) => `team:${id}` === choice.force),
  );
  /** The chosen team has not arrived yet, or has been deleted since it was chosen. */
  const isUnlisted = $derived(!team && !["random", "list", "theirs"].includes(choice.force));
  const isAwaited = $derived(isUnlisted && (ready.busy || saved.busy));
  const check = $derived(typed.value?.check);
  const lineup = $derived(choice.force === "list" ? check : team);
  const warnings = $derived(
    typed.error ? [typed.error] : [...(check?.doubts ?? []), ...(check?.problems ?? [])],
  );
  const manual = $derived(
    Object.values(check?.cards ?? {}).filter((card) => card?.status !== "automatic").length,
  );
  let picking = $state(false);
</script>

<div class="stack" style:--gap="0.55rem">
  <select aria-label={t("Force")} bind:value={choice.force}>
    {#if isUnlisted}<option value={choice.force}>{isAwaited ? t("Loading…") : t("Choose…")}</option>{/if}
    {#if guest}<option value="theirs">{t("They bring their own")}</option>{/if}
    <optgroup label={t("Ready-made")}>
      {#each ready.value ?? [] as team (team.id)}<option value={team.id}>
          {team.name} ({team.points})
        </option>{/each}
    </optgroup>
    {#if saved.value?.length}
      <optgroup label={t("My teams")}>
        {#each saved.value as team (team.id)}<option value="team:{team.id}">
            {team.name} ({team.points})
          </option>{/each}
      </optgroup>
    {/if}
    <optgroup label={t("From the library")}>
      <option value="random">{t("A random force")}</option>
      <option value="list">{t("Pick figures, or paste a list")}</option>
    </optgroup>
  </select>
  {#if choice.force === "list"}
    <textarea
      class="small"
      rows={Math.min(8, Math.max(3, choice.list.split("\n").length))}
      bind:value={choice.list}
      aria-label={t("Team list")}
      placeholder={t("One figure a line")}></textarea>
    <button type="button" onclick={() => (picking = true)}>
      <Icon name="search" />{t("Pick from the library")}
    </button>
    {#each warnings as warning, n (n)}<p class="notice warn small">{warning}</p>{/each}
  {:else if choice.force === "random"}
    <p class="empty">
      <Icon name="dice" size={44} />{t(
        "About {points} points, drawn from the library when the game starts.",
        { points },
      )}
    </p>
  {:else if choice.force === "theirs"}
    <p class="empty">
      <Icon name="link" size={44} />{t("You get a link to send. Your friend needs no account.")}
    </p>
  {:else if team}
    <p class="muted small">{team.blurb}</p>
  {:else if isAwaited}<Loading rows={7} />
  {/if}
  {#if lineup && !typed.error}
    <ul class="plain">
      {#each lineup.units as { id, name, points }, n (n)}
        <li>
          <Disc {name} {side} size={27} /><a href="/library/{encodeURIComponent(id)}">{name}</a><b>
            {points}
          </b>
        </li>
      {/each}
    </ul>
    {#if check && choice.force === "list"}
      <p class="row spread small">
        <span class="muted">
          {manual
            ? t("Cards with text that is not automatic: {count}", { count: manual })
            : t("Every card on this team is fully automatic.")}
        </span>
        <b>{check.points} / {points}</b>
      </p>
    {/if}
  {/if}
</div>
{#if picking}
  <UnitPicker
    bind:list={choice.list}
    total={lineup?.points ?? 0}
    {points}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  select {
    font-weight: 600;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 1px 0;
  }
  a {
    flex: 1;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    text-decoration: underline;
  }
  b {
    color: var(--muted);
    font: 600 1.05rem var(--display);
  }
</style>
