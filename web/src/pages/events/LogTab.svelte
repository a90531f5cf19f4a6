<script lang="ts">
  import { language, t } from "$lib/i18n.svelte";
  import { remote } from "$lib/remote.svelte";
  import type { Live } from "./live.svelte";

  let { live }: { live: Live } = $props();

  type Entry = { version: number; at: number; author: string; text: string };
  const log = remote<Entry[]>(() => [
    `${live.path}/log`,
    { token: live.key, query: { as_of: live.event.tag } },
  ]);
  const moment = $derived(new Intl.DateTimeFormat(language(), { dateStyle: "short", timeStyle: "short" }));
</script>

<section class="panel scroll-x">
  <table aria-label={t("Log")}>
    <thead><tr><th>{t("When")}</th><th>{t("Who")}</th><th>{t("What")}</th></tr></thead>
    <tbody>
      {#each log.value ?? [] as entry (entry.version)}
        <tr>
          <td class="muted when">{moment.format(entry.at * 1000)}</td><td>{entry.author || t("Desk")}</td><td>
            {entry.text}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  .when {
    width: 10rem;
  }
  @media (max-width: 600px) {
    thead {
      display: none;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.6rem;
      padding-block: 0.4rem;
      border-bottom: 1px solid var(--line);
    }
    td {
      padding: 0;
      border: 0;
    }
    td:not(:last-child) {
      width: auto;
      color: var(--muted);
      font-size: 0.8125rem;
    }
    td:last-child {
      width: 100%;
    }
  }
</style>
