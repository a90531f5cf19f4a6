<!-- @component The formats that teams are checked against. One's own can be edited; any can be copied. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { address, api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import { navigate, query } from "$lib/router.svelte";
  import { attempt, copyLink } from "$lib/sharing";
  import { toast } from "$lib/toasts.svelte";
  import FormatForm from "./FormatForm.svelte";
  import type { Format, FormatRow } from "./types";

  const formats = remote<FormatRow[]>(() => ["/api/formats"]);

  const blank = (): Format => ({
    name: "",
    dated: new Date().toISOString().slice(0, 10),
    released_from: "",
    released_to: "",
    sets: [],
    banned: [],
    banned_types: [],
    note: "",
  });

  /** A link holds the whole format, so it also opens on another server. */
  function shared(): { id: string; format: Format } | undefined {
    if (!query("name")) return undefined;
    const given = new URLSearchParams(location.search);
    const fields = Object.entries(blank()).map(([key, usual]) => [
      key,
      Array.isArray(usual) ? given.getAll(key) : (given.get(key) ?? ""),
    ]);
    return { id: "", format: Object.fromEntries(fields) };
  }

  let edited = $state(shared());

  function summary({ released_from: from, released_to: to, sets, banned, banned_types }: Format): string {
    const parts = [
      from && t("Released from {date}", { date: from }),
      to && t("Released up to {date}", { date: to }),
      sets.length && t("Listed sets: {count}", { count: sets.length }),
      banned.length + banned_types.length &&
        t("Bans: {count}", { count: banned.length + banned_types.length }),
    ];
    return parts.filter(Boolean).join(" · ") || t("Everything is allowed.");
  }

  async function save(): Promise<void> {
    const { id, format } = edited!;
    await api(id ? `/api/formats/${id}` : "/api/formats", { method: id ? "PUT" : "POST", body: format });
    toast(t("{name} is saved.", { name: format.name }));
    edited = undefined;
    navigate(location.pathname, { replace: true });
    formats.reload();
  }

  function remove({ id, format }: FormatRow): void {
    if (confirm(t("Delete {name}?", { name: format.name })))
      attempt(() => api(`/api/formats/${id}`, { method: "DELETE" })).then(formats.reload);
  }
</script>

<div class="stack">
  <div class="row spread">
    <div>
      <a class="small" href="/teams">{t("All teams")}</a>
      <h1>{t("Formats")}</h1>
    </div>
    <button class="primary" onclick={() => (edited = { id: "", format: blank() })}>
      <Icon name="plus" />{t("New format")}
    </button>
  </div>
  <p class="muted">
    {t(
      "A format says which sets are legal and which units are banned. The official lists change every year, so copy one and bring it up to date.",
    )}
  </p>
  {#if formats.error}<p class="notice bad" role="alert">{formats.error}</p>{/if}
  {#if edited}
    {#key edited}<FormatForm
        bind:format={edited.format}
        onsave={() => attempt(save)}
        oncancel={() => (edited = undefined)}
      />{/key}
  {/if}
  <ul class="grid plain">
    {#each formats.value ?? [] as row (row.id)}
      {const format = $derived(row.format)}
      <li class="panel stack">
        <h2>{format.name}</h2>
        <p class="muted small">
          {summary(format)}{#if format.dated}<br />{t("As of {date}", { date: format.dated })}{/if}
        </p>
        {#if format.note}<p class="small">{format.note}</p>{/if}
        <a class="small" href={address("/library", { format: row.id })}>{t("Show the legal units")}</a>
        <div class="row">
          <button
            onclick={() => (edited = { id: row.is_mine ? row.id : "", format: structuredClone(format) })}
          >
            <Icon name="edit" />{row.is_mine ? t("Edit") : t("Edit a copy")}
          </button>
          <button
            class="icon"
            title={t("Copy a link")}
            aria-label={t("Copy a link")}
            onclick={() => copyLink(address("/teams/formats", { ...format }))}
          >
            <Icon name="link" />
          </button>
          {#if row.is_mine}
            <button
              class="quiet icon"
              aria-label={t("Delete {name}", { name: format.name })}
              onclick={() => remove(row)}
            >
              <Icon name="trash" />
            </button>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
</div>

<style>
  li {
    --gap: 0.4rem;
  }
  li .row {
    margin-top: auto;
  }
</style>
