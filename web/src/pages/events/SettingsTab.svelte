<script lang="ts">
  import { untrack } from "svelte";
  import Icon from "$components/Icon.svelte";
  import { api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import { navigate } from "$lib/router.svelte";
  import { attempt, copyText } from "$lib/sharing";
  import { toast } from "$lib/toasts.svelte";
  import Announcement from "./Announcement.svelte";
  import type { Live } from "./live.svelte";
  import Qr from "./Qr.svelte";
  import SettingsForm from "./SettingsForm.svelte";
  import type { Choices } from "./types";

  let { live, choices }: { live: Live; choices: Choices } = $props();

  let settings = $state(untrack(() => structuredClone(live.event.settings)));
  let judgeLink = $state("");

  async function save(submitted: SubmitEvent): Promise<void> {
    submitted.preventDefault();
    if (await live.act({ do: "announce", settings })) toast(t("Saved."));
  }

  async function invite(name: string): Promise<void> {
    const { key } = await api<{ key: string }>(`${live.path}/judge-keys`, {
      token: live.key,
      body: { name },
    });
    judgeLink = live.site.link(`/events/${live.id}#key=${key}`);
  }

  async function remove(): Promise<void> {
    if (!confirm(t("Delete this event with all its results? This cannot be undone."))) return;
    await api(live.path, { method: "DELETE", token: live.key });
    navigate("/events");
  }
</script>

<div class="columns">
  <form class="panel stack" onsubmit={save}>
    <SettingsForm bind:settings {choices} />
    <div class="row spread">
      <button class="primary">{t("Save the announcement")}</button>
      <button type="button" class="quiet danger" onclick={() => attempt(remove)}>
        <Icon name="trash" />{t("Delete the event")}
      </button>
    </div>
  </form>
  <aside class="stack">
    {#if live.event.settings.judges.length}
      <section class="panel stack">
        <p class="small muted">
          {t("A judge's link opens this desk on another device, and ends their earlier link.")}
        </p>
        {#each live.event.settings.judges as judge, index (index)}
          <button onclick={() => attempt(() => invite(judge.name))}>
            <Icon name="link" />{t("New link for {judge}", { judge: judge.name })}
          </button>
        {/each}
        {#if judgeLink}
          <div class="row">
            <Qr text={judgeLink} /><button onclick={() => copyText(judgeLink)}>
              <Icon name="copy" />{t("Copy")}
            </button>
          </div>
        {/if}
      </section>
    {/if}
    <section class="panel small"><Announcement event={live.event} /></section>
  </aside>
</div>
