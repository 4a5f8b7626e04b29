import type { TableEvent } from "../../game/events.ts";
import type { RefusalCode } from "../../game/refusal.ts";
import {
  CLOSE_NOT_FOUND,
  CLOSE_RATE_LIMITED,
  CLOSE_SIGNED_OUT,
  type ClientFrame,
  type RequestFrame,
  type ServerFrame,
} from "../../protocol/frames.ts";
import { diff } from "../../protocol/patch.ts";
import type { Reaction } from "../../protocol/reactions.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import type { MeAtTable } from "../../protocol/schemas/players.ts";
import type { TableView } from "../../protocol/view.ts";
import { ApiError, get, post } from "../api.ts";
import type { Socket } from "./connection.ts";

/** Short, so that each answer shows the network to be alive before a ping is due, and brings who is connected. */
const WAIT_SECONDS = 4;
/** The pause between plain requests, while this network may keep no more waiting. */
const LIMITED_PAUSE_MS = 1000;
const CLOSE_ABNORMAL = 1006;
/** For the refusals that end a real socket too. */
const CLOSE_CODES: Partial<Record<RefusalCode, number>> = {
  not_found: CLOSE_NOT_FOUND,
  unauthenticated: CLOSE_SIGNED_OUT,
  banned: CLOSE_SIGNED_OUT,
  rate_limited: CLOSE_RATE_LIMITED,
};

type SocketEvent = { data: unknown; code: number };

/** Speaks a table's socket frames, but over plain requests. Like a socket, it closes at the first network failure. */
export class PollingSocket implements Socket {
  private readonly listeners: { type: string; listener: (event: SocketEvent) => void }[] = [];
  private readonly query: string;
  private view: TableView | undefined;
  private youId: string | null = null;
  private closed = false;
  /** Requests are sent in order, and views are shown in order, as on a socket. */
  private sending: Promise<unknown> = Promise.resolve();
  private showing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly path: string,
    watchOnly: boolean,
    private readonly onClose: () => void,
  ) {
    this.query = watchOnly ? "?watch=1&" : "?";
    this.follow(watchOnly).catch((error) => this.fail(error));
  }

  addEventListener(type: string, listener: (event: SocketEvent) => void): void {
    this.listeners.push({ type, listener });
  }

  send(data: string): void {
    this.answer(JSON.parse(data)).catch((error) => this.fail(error));
  }

  close(): void {
    this.closed = true;
    this.onClose();
  }

  private async follow(watchOnly: boolean): Promise<void> {
    const [first, me] = await Promise.all([this.getView(), watchOnly ? null : get<MeAtTable>(`${this.path}/me`)]);
    this.youId = me?.player?.id ?? null;
    this.showWhole(first);
    for (let since = first.now; !this.closed; ) {
      const { seq } = this.view ?? first;
      const { reactions = [], ...view } = await this.waitForView(seq, since);
      since = view.now;
      this.emit({ type: "pong", now: view.now });
      for (const reaction of reactions) this.emit({ type: "reaction", ...reaction });
      // A view from before the one that was asked after means that the server was restored from a backup.
      if (view.seq < seq) this.showWhole(view);
      else await this.show(view);
    }
  }

  private getView(query = ""): Promise<TableView & { reactions?: Reaction[] }> {
    return get(this.path + this.query + query);
  }

  private async waitForView(after: number, since: number): Promise<TableView & { reactions?: Reaction[] }> {
    try {
      return await this.getView(`reactionsSince=${since}&after=${after}&wait=${WAIT_SECONDS}`);
    } catch (error) {
      if (refusalIn(error)?.reason !== "too_many_waiting") throw error;
      await new Promise((resolve) => setTimeout(resolve, LIMITED_PAUSE_MS));
      return this.getView(`reactionsSince=${since}`);
    }
  }

  private async answer(frame: ClientFrame): Promise<void> {
    if (frame.type !== "ping" && frame.type !== "sync") return this.answerRequest(frame);
    const view = await this.getView();
    this.emit({ type: "pong", now: view.now });
    await this.show(view);
    if (frame.type === "sync") this.showWhole(this.view ?? view);
  }

  private async answerRequest(frame: RequestFrame): Promise<void> {
    const { id = null, type } = frame;
    const route = `${this.path}/${type === "react" ? "reactions" : "commands"}`;
    const sent = this.sending.then(() => (this.closed ? undefined : post<TableView>(route, frame)));
    this.sending = sent.catch((error) => refusalIn(error) ?? this.fail(error));
    let answer: TableView | undefined;
    try {
      answer = await sent;
    } catch (error) {
      const refusal = refusalIn(error);
      if (refusal) this.emit({ type: "refused", id, error: refusal });
      // Signed out between two waiting requests. The next socket asks again who this is.
      if (refusal?.code === "unauthenticated" && this.youId) this.fail(undefined);
      return;
    }
    // As on a socket, the answer comes after the update that it caused.
    if (answer && type !== "react") await this.show(answer);
    this.emit({ type: "ok", id });
  }

  private show(next: TableView): Promise<void> {
    const shown = this.showing.then(() => this.advanceTo(next));
    this.showing = shown;
    return shown;
  }

  /** Emits the update that leads to `next`, with the events in between, unless a later view has overtaken it. */
  private async advanceTo(next: TableView): Promise<void> {
    const { view } = this;
    if (!view || this.closed || next.seq < view.seq) return;
    const missed = next.seq - view.seq;
    const { events } =
      missed > 0 ? await get<{ events: TableEvent[] }>(`${this.path}/events?after=${view.seq}`) : { events: [] };
    // More has happened than a page of events holds.
    if (events.length < missed) return this.showWhole(next);
    const patch = diff(view, next);
    this.view = next;
    if (missed > 0 || Object.keys(patch).length > 0) this.emit([next.seq, next.now, events.slice(0, missed), patch]);
  }

  private showWhole(view: TableView): void {
    this.view = view;
    this.emit({ type: "view", view, youId: this.youId });
  }

  private fail(error: unknown): void {
    const refusal = refusalIn(error);
    const code = refusal && CLOSE_CODES[refusal.code];
    if (code) this.emit({ type: "refused", id: null, error: refusal });
    this.dispatch("close", { data: null, code: code ?? CLOSE_ABNORMAL });
    this.close();
  }

  private emit(frame: ServerFrame): void {
    this.dispatch("message", { data: JSON.stringify(frame), code: 0 });
  }

  private dispatch(type: "message" | "close", event: SocketEvent): void {
    if (this.closed) return;
    for (const each of this.listeners) if (each.type === type) each.listener(event);
  }
}

/** The server's own refusal, if that is what the error is. Otherwise the request may or may not have arrived. */
function refusalIn(error: unknown): Refusal | undefined {
  if (!(error instanceof ApiError) || error.reason === "unreachable") return undefined;
  const { code, reason, params, message } = error;
  return { code, reason, params, message };
}
