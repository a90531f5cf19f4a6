<script lang="ts">
  import DeadEnd from "$components/DeadEnd.svelte";
  import Loading from "$components/Loading.svelte";
  import { api } from "$lib/api";
  import { t } from "$lib/i18n.svelte";
  import type { Params } from "$lib/paths";
  import { remote } from "$lib/remote.svelte";
  import { query } from "$lib/router.svelte";
  import Header from "../../shell/Header.svelte";
  import Scrubber from "../../table/Scrubber.svelte";
  import type { Frame } from "../../table/types";
  import { cardsOf } from "../play/cards.svelte";
  import Spectacle from "../play/Spectacle.svelte";

  const SCRUB_PAUSE_MS = 20;

  let { params }: { params: Params } = $props();

  let step = $state(Number(query("step")) || 0);
  const path = $derived(`/api/games/${params.id}`);
  const frame = remote<Frame>(() => [`${path}/replay`, { query: { step } }], SCRUB_PAUSE_MS);
  const cards = cardsOf(
    () => frame.value?.game,
    () => api(`${path}/cards`, { query: { step: frame.value?.step } }),
  );
</script>

{#if frame.value}
  {const { game, log, table } = $derived(frame.value)}
  <Spectacle view={game} {log} cards={cards.all} names={table.seats.map((seat) => seat.name)}>
    {#if frame.error}<p class="notice bad" role="alert">{frame.error}</p>{/if}
    <Scrubber id={params.id} frame={frame.value} bind:step />
  </Spectacle>
{:else if frame.error}<Header /><DeadEnd
    reason={frame.error}
    href="/games"
    label={t("My games")}
  />{:else}<div class="page"><Loading /></div>{/if}
