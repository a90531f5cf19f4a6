/** One event, kept up to date for a judge, a player or the room. */

import { api, ApiError, messageOf } from "$lib/api";
import { site } from "$lib/site.svelte";
import { setTitle } from "$lib/router.svelte";
import { recall, remember } from "$lib/storage";
import { toast } from "$lib/toasts.svelte";
import type { EventView, Player, Request, Round } from "./types";

export type Role = "judge" | "player" | "room";

const POLL_MS = 1500;
/** Phones ask less often the more of them there are. */
const POLL_MS_PER_PLAYER = 60;

/** A key arrives in a link's fragment, which is never sent to a server. It is kept, and taken off the address. */
function keyFor(id: string, role: Role): string {
  if (role === "room") return "";
  const given = /key=([\w-]+)/.exec(location.hash)?.[1];
  if (!given) return recall(`event.${id}.${role}`, "");
  remember(`event.${id}.${role}`, given);
  history.replaceState(null, "", location.pathname + location.search);
  return given;
}

export class Live {
  loaded = $state.raw<EventView>();
  error = $state("");
  /** Whether the event is there, but its desk is not for this visitor. */
  isBarred = $state(false);
  key = $state("");
  readonly path: string;
  readonly site = site();
  #now = $state(Date.now());
  #received = $state(Date.now());
  #players = $derived(Object.fromEntries((this.loaded?.players ?? []).map((one) => [one.id, one])));

  /** Call while a component starts. */
  constructor(
    readonly id: string,
    readonly role: Role,
  ) {
    this.path = `/api/events/${encodeURIComponent(id)}`;
    this.key = keyFor(id, role);
    $effect(() => {
      let timer = setTimeout(poll.bind(this));
      let stopped = false;
      async function poll(this: Live): Promise<void> {
        await this.refresh();
        const phones = role === "player" ? (this.loaded?.players.length ?? 0) : 0;
        if (!stopped) timer = setTimeout(poll.bind(this), Math.max(POLL_MS, phones * POLL_MS_PER_PLAYER));
      }
      const ticking = setInterval(() => (this.#now = Date.now()), 250);
      return () => {
        stopped = true;
        clearTimeout(timer);
        clearInterval(ticking);
      };
    });
  }

  /** For components that are shown only once the event has loaded. */
  get event(): EventView {
    return this.loaded!;
  }

  get round(): Round | undefined {
    return this.event.rounds.at(-1);
  }

  get active(): Player[] {
    return this.event.players.filter((one) => one.status === "active");
  }

  player = (id: number): Player => this.#players[id];
  name = (id: number): string => this.#players[id]?.name ?? "";

  /** What has become of a number of seconds that the server gave. */
  countdown(seconds: number, paused = false): number {
    return paused ? seconds : seconds - Math.max(0, Math.floor((this.#now - this.#received) / 1000));
  }

  #take(view: EventView): void {
    if (this.loaded && parseInt(view.tag) < parseInt(this.loaded.tag)) return; // overtaken by a change
    this.loaded = view;
    this.#received = Date.now();
    setTitle(view.settings.name);
  }

  async refresh({ whole = false } = {}): Promise<void> {
    const path = this.role === "judge" ? `${this.path}/desk` : this.path;
    try {
      const since = whole || this.error ? "" : this.loaded?.tag;
      const view = await api<EventView | undefined>(path, { token: this.key, query: { since } });
      if (view) this.#take(view);
      this.error = "";
    } catch (failure) {
      this.error = messageOf(failure);
      this.isBarred = failure instanceof ApiError && failure.status === 403;
      if (failure instanceof ApiError && failure.status === 401 && this.key) {
        toast(this.error, "bad");
        this.adopt("");
      }
    }
  }

  adopt(key: string): void {
    remember(`event.${this.id}.${this.role}`, (this.key = key));
  }

  /** Throws if the request is refused. */
  async send(request: Request): Promise<void> {
    const path = `${this.path}/${this.role === "judge" ? "changes" : "requests"}`;
    const reply = await api<{ event: EventView; warnings: string[] }>(path, {
      token: this.key,
      body: request,
    });
    this.#take(reply.event);
    for (const warning of reply.warnings) toast(warning);
  }

  /** Whether the request was granted; a refusal is shown. */
  async act(request: Request): Promise<boolean> {
    try {
      await this.send(request);
      return true;
    } catch (failure) {
      toast(messageOf(failure), "bad");
      return false;
    }
  }

  /** The address at which this browser's holder sits at, or judges, an online table. */
  async tableAddress(round: number, table: number): Promise<string> {
    const body = { round, table, as_judge: this.role === "judge" };
    return (await api<{ address: string }>(`${this.path}/seats`, { token: this.key, body })).address;
  }
}
