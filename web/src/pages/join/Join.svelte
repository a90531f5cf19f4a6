<script lang="ts">
  import DeadEnd from "$components/DeadEnd.svelte";
  import Loading from "$components/Loading.svelte";
  import { api, messageOf } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { remote } from "$lib/remote.svelte";
  import { navigate } from "$lib/router.svelte";
  import { linkSecret, myName, rememberName } from "../../table/start";
  import TableCard from "../../table/TableCard.svelte";
  import type { Vacancy } from "../../table/types";
  import { forceOf } from "../home/choices";
  import ForcePicker from "../home/ForcePicker.svelte";

  let { params }: { params: Params } = $props();

  const invitation = linkSecret("invitation");
  const vacancy = remote<Vacancy>(() => [`/api/games/${params.id}/vacancy`, { body: { invitation } }]);

  let name = $state(myName());
  let choice = $state({ force: "random", list: "" });
  let problem = $state("");
  let busy = $state(false);

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { table, seat } = vacancy.value!;
    const force = table.seats[seat!].force ? null : forceOf(choice, table.points);
    busy = true;
    rememberName(name);
    try {
      await api(`/api/games/${params.id}/claim`, { body: { invitation, name, force } });
      navigate(`/play/${params.id}`, { replace: true });
    } catch (error) {
      problem = messageOf(error);
      vacancy.reload();
    }
    busy = false;
  }
</script>

<div class="stack join">
  <h1>{t("Take a seat")}</h1>
  {#if vacancy.error}<DeadEnd
      reason={vacancy.error}
      href="/lobby"
      label={t("Open tables")}
    />{:else if !vacancy.value}<Loading />{/if}
  {#if vacancy.value}
    {const { table, seat, refusal } = $derived(vacancy.value)}
    <TableCard {table} />
    {#if table.my_seats.length}
      <p class="notice">{t("You already have a seat at this table.")}</p>
      <a class="button primary large" href="/play/{table.id}">{t("Back to your table")}</a>
    {:else if seat === null}
      <p class="notice warn">{refusal}</p>
      <a class="button large" href="/play/{table.id}">{t("Watch")}</a>
    {:else}
      <form class="panel stack" onsubmit={join}>
        <label class="field">
          <span>{t("Your name")}</span>
          <input required maxlength="40" autocomplete="nickname" bind:value={name} />
        </label>
        {#if !table.seats[seat].force}
          <ForcePicker bind:choice side={seat} points={table.points} />
        {/if}
        {#if problem}<p class="notice bad" role="alert">{problem}</p>{/if}
        <button class="primary large" disabled={busy}>{t("Sit down")}</button>
      </form>
    {/if}
  {/if}
</div>

<style>
  .join {
    max-width: 34rem;
    margin-inline: auto;
  }
</style>
