/** A browser's link to one table: its seats' tokens, the latest view, the log and the chat. */

import { api, ApiError, download, messageOf, type Options } from "$lib/api";
import { language, t } from "$lib/i18n.svelte";
import { navigate, setTitle } from "$lib/router.svelte";
import { listen } from "./socket";
import { linkSecret, myName } from "./start";
import type { ChatLine, Keys, Reply } from "./types";

const CONFLICT = 409;
const RETRY_MS = 2000;

/** Make one while a component starts; it closes with the component. */
export class TableConnection<Game = unknown, Line = unknown> {
  now = $state.raw<Reply<Game, Line>>();
  log = $state.raw<Line[]>([]);
  chat = $state.raw<ChatLine[]>([]);
  keys = $state.raw<Keys>();
  /** Why the table cannot be shown at all. */
  error = $state("");
  offline = $state(false);
  /** A change of ours is on its way. */
  busy = $state(false);
  /** When `now` came, by `performance.now()`; its clocks count from then. */
  receivedAt = 0;

  #acting: number | null = null;
  #heard = 0;
  #language = "";
  #closed = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly id: string) {
    $effect(() => {
      const opening = Promise.resolve().then(() => this.#open());
      return () => {
        this.#closed = true;
        void opening.then((stop) => stop?.());
      };
    });
    $effect(() => {
      if (language() !== this.#language && this.now) void this.#catchUp();
    });
    $effect(() => {
      const names = this.now?.table.seats.map((seat) => seat.name).join(" – ");
      if (names) setTitle(this.myTurn || this.asked ? `● ${t("Your turn")} · ${names}` : names);
    });
  }

  get mySeats(): number[] {
    return this.keys?.seats.flatMap((seat, index) => (seat.token ? [index] : [])) ?? [];
  }

  get myTurn(): boolean {
    return this.now !== undefined && this.now.seat !== null && this.now.waiting_for === this.now.seat;
  }

  /** Whether a proposal waits for this browser's consent. */
  get asked(): boolean {
    const waiting = this.now?.table.proposal?.waiting ?? [];
    return waiting.some((seat) => this.tokenOf(seat));
  }

  get token(): string | null {
    return this.tokenOf(this.#acting ?? -1);
  }

  tokenOf(seat: number): string | null {
    return (seat < 0 ? this.keys?.judge : this.keys?.seats[seat]?.token) ?? null;
  }

  get<T>(path: string, query?: Options["query"], signal?: AbortSignal): Promise<T> {
    return api<T>(this.#path(path), { query, signal, token: this.token });
  }

  post<T>(path: string, body: unknown, signal?: AbortSignal): Promise<T> {
    return api<T>(this.#path(path), { body, signal, token: this.token });
  }

  download(name: string, path: string, query?: Options["query"]): Promise<void> {
    return download(name, this.#path(path), { query, token: this.token });
  }

  /** `not_again` declines the same prompt for the rest of the turn. */
  answer = (move: { answer?: unknown; plan?: unknown; script?: unknown; not_again?: boolean }) =>
    this.#change("answers", { seq: this.now?.seq, ...move });
  preview = <T>(body: unknown, signal?: AbortSignal) => this.post<T>("preview", body, signal);
  hint = <T = { seq: number; answer?: unknown; plan?: unknown }>() => this.get<T>("hint");
  undo = () => this.#change("undo", { seq: this.now?.seq });
  adjust = (adjustment: unknown) => this.#change("adjustments", { seq: this.now?.seq, adjustment });
  concede = () => this.#change("concession", {});
  setOrders = (orders: Record<string, unknown>) => this.#change("orders", orders);
  say = (text: string) => this.#change("chat", { text, name: myName() });

  /** Agree to the open proposal or refuse it. Refusing one's own withdraws it. */
  reply(agree: boolean): Promise<void> {
    const proposal = this.now?.table.proposal;
    const token = proposal?.waiting.map((seat) => this.tokenOf(seat)).find(Boolean);
    return this.#change("consent", { proposal: proposal?.id, agree }, token);
  }

  async rematch(): Promise<void> {
    if (this.now?.table.rematch) navigate(`/play/${this.now.table.rematch}`);
    else await this.#change("rematch", {});
  }

  #path(path = ""): string {
    return `/api/games/${this.id}${path && `/${path}`}`;
  }

  async #open(): Promise<(() => void) | undefined> {
    try {
      const token = linkSecret("key");
      this.keys = await api<Keys>(this.#path("keys"), { body: {}, token });
      // The seat now follows the cookie, and a copied address must not give it away.
      if (token) history.replaceState(null, "", location.pathname + location.search);
      this.#acting = this.mySeats[0] ?? null;
      await this.#ask("");
    } catch (error) {
      this.error = messageOf(error);
      return;
    }
    if (this.#closed) return;
    return listen(this.id, {
      online: (is) => (this.offline = !is),
      changed: (version) => {
        this.#heard = version;
        void this.#catchUp();
      },
    });
  }

  /** Requests go one at a time, so that each asks only for the log after the one before. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #catchUp(): Promise<void> {
    return this.#inTurn(async () => {
      const behind = this.#heard > (this.now?.version ?? 0) || this.#language !== language();
      if (behind && !this.#closed) await this.#ask("");
    }).catch(() => void setTimeout(() => this.#catchUp(), RETRY_MS));
  }

  async #change(path: string, body: unknown, token = this.token): Promise<void> {
    this.busy = true;
    try {
      await this.#inTurn(() => this.#ask(path, body, token ?? this.token));
    } catch (error) {
      if (error instanceof ApiError && error.status === CONFLICT) await this.#inTurn(() => this.#ask(""));
      throw error;
    } finally {
      this.busy = false;
    }
  }

  async #ask(path: string, body?: unknown, token = this.token): Promise<void> {
    const spoken = language();
    const since = this.now && spoken === this.#language ? this.now.seq : 0;
    const query = { since, chat_since: this.chat.at(-1)?.number ?? 0 };
    const reply = await api<Reply<Game, Line>>(this.#path(path), { body, query, token });
    const next = reply.waiting_for;
    if (next !== null && this.tokenOf(next)) this.#acting = next;
    // In hot-seat play the view passes to whichever of our seats must answer.
    if (reply.seat !== this.#acting) return this.#ask("");
    const before = this.now;
    this.#language = spoken;
    this.receivedAt = performance.now();
    if (reply.log_is_whole || reply.log.length)
      this.log = reply.log_is_whole ? reply.log : [...this.log, ...reply.log];
    if (reply.chat.length) this.chat = [...this.chat, ...reply.chat];
    this.now = reply;
    const rematch = reply.table.rematch;
    if (rematch && before && !before.table.rematch && reply.seat !== null && !this.#closed) {
      navigate(`/play/${rematch}`);
    }
  }
}
