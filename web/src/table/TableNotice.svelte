<!-- What the table, as against the game, is waiting for: players, consent or the connection. -->
<script lang="ts">
  import Icon from "$components/Icon.svelte";
  import { t } from "$lib/i18n.svelte";
  import { attempt, copyLink } from "$lib/sharing";
  import { site } from "$lib/site.svelte";
  import type { TableConnection } from "./connection.svelte";

  let { table }: { table: TableConnection } = $props();

  const server = site();
  const facts = $derived(table.now?.table);
  const proposal = $derived(facts?.proposal);
  const open = $derived(
    facts?.status === "waiting" ? facts.seats.flatMap((seat, index) => (seat.open ? [index] : [])) : [],
  );

  function invitation(seat: number): string | null {
    const secret = table.keys?.seats[seat].invitation;
    return secret ? server.link(`/join/${table.id}#invitation=${secret}`) : null;
  }
</script>

<div class="notices" role="status">
  {#if table.offline}
    <p class="notice warn">{t("The connection is lost; trying again. Every move so far is saved.")}</p>
  {/if}
  {#if facts?.status === "abandoned"}
    <p class="notice">{t("This table was closed before its game began.")}</p>
  {/if}
  {#each open as seat (seat)}
    {const link = $derived(invitation(seat))}
    <div class="notice row">
      {#if link}
        <label for="invitation-{seat}">{t("Send this link for seat {seat}:", { seat: seat + 1 })}</label>
        <input
          id="invitation-{seat}"
          readonly
          value={link}
          onfocus={(event) => event.currentTarget.select()}
        />
        <button onclick={() => copyLink(link)}><Icon name="copy" />{t("Copy")}</button>
      {:else}
        {t("Seat {seat} is waiting for a player.", { seat: seat + 1 })}
        {#if !table.mySeats.length}<a href="/join/{table.id}">{t("Sit down")}</a>{/if}
      {/if}
    </div>
  {/each}
  {#if open.length && server.reachable === false}
    <p class="notice warn small">
      {t(
        "Only this computer can reach this server. To let a friend in, stop it and start it again with this command; the table is kept.",
      )}
      <code>clixhall serve --host 0.0.0.0</code>
    </p>
  {/if}
  {#if proposal}
    <div class="notice warn row">
      <span class="words">{proposal.text}</span>
      {#if table.asked}
        <button class="primary" onclick={() => attempt(() => table.reply(true))}>{t("Agree")}</button>
        <button onclick={() => attempt(() => table.reply(false))}>{t("Refuse")}</button>
      {:else if table.mySeats.includes(proposal.by)}
        <button onclick={() => attempt(() => table.reply(false))}>{t("Withdraw")}</button>
      {/if}
    </div>
  {/if}
</div>

<style>
  .notices {
    display: grid;
    gap: 2px;
  }
  .notice {
    padding-block: 0.3rem;
    border-radius: 0;
  }
  input,
  .words {
    flex: 1 1 10rem;
  }
</style>
