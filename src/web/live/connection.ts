import type { TableEvent } from "../../game/events.ts";
import { connectionRefusals } from "../../messages/en/live-display.ts";
import {
  CLOSE_NOT_FOUND,
  CLOSE_SIGNED_OUT,
  type ClientFrame,
  type RequestFrame,
  type ServerFrame,
} from "../../protocol/frames.ts";
import type { Reaction } from "../../protocol/reactions.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import { applyUpdate, type Update } from "../../protocol/update.ts";
import type { TableView } from "../../protocol/view.ts";
import { random, randomToken } from "../random.ts";

export type ConnectionState = "connecting" | "live" | "reconnecting" | "not_found";

/** As much of a WebSocket as the browser's and the `ws` package's have in common. */
export interface Socket {
  send(data: string): void;
  close(): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { code: number }) => void): void;
  addEventListener(type: "error", listener: () => void): void;
}

export interface Listener {
  /** A whole view: the first, or one after a gap. `missed` has the first events of that gap, or none of them. */
  onView?(view: TableView, youId: string | null, missed: TableEvent[]): void;
  onUpdate?(view: TableView, events: TableEvent[]): void;
  onReaction?(reaction: Reaction): void;
  onState?(state: ConnectionState): void;
  /** Why the server is about to close this socket. Unless the table is gone, the connection keeps trying. */
  onTurnedAway?(refusal: Refusal): void;
}

export interface Connection {
  /** Null once accepted. A command waits through any number of reconnects, and acts at most once. */
  send(request: RequestFrame): Promise<Refusal | null>;
  /** The server's clock. */
  now(): number;
  /** Whether it last lost a socket to silence and not to a close, as when the network changes. */
  droppedSilently(): boolean;
  /** Checks the connection at once, when there is reason to think that the network has changed. */
  probe(): void;
  /** Asks for a fresh view, and hears no update until it comes. */
  sync(): void;
  /** Opens a new socket, which is how a new identity reaches the server. */
  reconnect(): void;
  close(): void;
}

const PING_AFTER_MS = 5000;
const GIVE_UP_AFTER_MS = 4000;
/** For a new socket after a close. The network works then, and giving up would throw a busy server's work away. */
const PATIENT_OPENING_MS = 15_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
// Sent when a frame is over the server's cap. Sending it again would only close the next socket too.
const CLOSE_TOO_LARGE = 1009;

const refuse = refusalsFrom(connectionRefusals);

/** Follows one table over a socket that it keeps alive. `openSocket` is told the last `seq` that was heard. */
export function connect(openSocket: (seq: number | undefined) => Socket, listener: Listener): Connection {
  const unanswered = new Map<string, { frame: RequestFrame; answer: (refusal: Refusal | null) => void }>();
  let socket: Socket | undefined;
  let state: ConnectionState = "connecting";
  let view: TableView | undefined;
  /** Whether this socket has had its first view, and so can carry frames. */
  let hasView = false;
  let syncing = false;
  let ended: Refusal | undefined;
  let turnedAway: Refusal | undefined;
  let failures = 0;
  let droppedSilently = false;
  let heardAt = 0;
  let awaitingReply = false;
  let clockOffset = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function open(): void {
    abandon();
    let opened: Socket;
    try {
      opened = openSocket(view?.seq);
    } catch {
      retry();
      return;
    }
    socket = opened;
    opened.addEventListener("message", ({ data }) => socket === opened && receive(JSON.parse(String(data))));
    opened.addEventListener("close", ({ code }) => socket === opened && closed(code));
    // A close follows every error, but `ws` throws if nobody listens.
    opened.addEventListener("error", () => {});
    awaitReply(view && !droppedSilently ? PATIENT_OPENING_MS : GIVE_UP_AFTER_MS);
  }

  function abandon(): void {
    const old = socket;
    socket = undefined;
    hasView = false;
    turnedAway = undefined;
    clearTimeout(timer);
    old?.close();
  }

  function closed(code: number): void {
    if (code === CLOSE_NOT_FOUND) {
      end(turnedAway ?? refuse("not_found", "no_such_table"));
      setState("not_found");
      return;
    }
    if (hasView) droppedSilently = false;
    // The next socket would send them as someone else, or as nobody.
    if (code === CLOSE_SIGNED_OUT && turnedAway) answerAll(turnedAway);
    if (code === CLOSE_TOO_LARGE) answerAll(refuse("too_large", "frame_too_large"));
    retry();
  }

  function retry(): void {
    abandon();
    // Jitter keeps a restarted server from meeting all of its players in the same instant.
    after(Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + random() / 2), open);
    if (view) setState("reconnecting");
  }

  function end(reason: Refusal): void {
    ended = reason;
    abandon();
    answerAll(reason);
  }

  function after(ms: number, act: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  function awaitReply(ms: number): void {
    awaitingReply = true;
    after(ms, giveUp);
  }

  function giveUp(): void {
    if (hasView) droppedSilently = true;
    retry();
  }

  function ping(): void {
    transmit({ type: "ping" });
    awaitReply(GIVE_UP_AFTER_MS);
  }

  /** A frame only notes the time, which is cheaper than setting a new timer for each. */
  function watchSilence(): void {
    const left = heardAt + PING_AFTER_MS - performance.now();
    if (left > 0) after(left, watchSilence);
    else ping();
  }

  function receive(frame: ServerFrame): void {
    heardAt = performance.now();
    if (awaitingReply && (hasView || (!Array.isArray(frame) && frame.type === "view"))) {
      awaitingReply = false;
      watchSilence();
    }
    if (Array.isArray(frame)) receiveUpdate(frame);
    else if (frame.type === "view") receiveView(frame.view, frame.youId, frame.missed);
    else if (frame.type === "pong") clockOffset = frame.now - heardAt;
    else if (frame.type === "reaction") listener.onReaction?.(frame);
    else if (frame.type === "ok") answer(frame.id, null);
    else if (frame.type === "refused") receiveRefusal(frame.id, frame.error);
  }

  function receiveRefusal(id: string | null, refusal: Refusal): void {
    answer(id, refusal);
    if (id !== null) return;
    turnedAway = refusal;
    listener.onTurnedAway?.(refusal);
  }

  function receiveView(fresh: TableView, youId: string | null, missed: TableEvent[] = []): void {
    view = fresh;
    syncing = false;
    clockOffset = fresh.now - heardAt;
    if (!hasView) {
      hasView = true;
      failures = 0;
      for (const [id, { frame }] of unanswered) {
        // A reaction sent again could show twice, and long after its moment.
        if (frame.type === "react") answer(id, null);
        else transmit(frame);
      }
    }
    listener.onView?.(fresh, youId, missed);
    if (hasView) setState("live");
  }

  function receiveUpdate(update: Update): void {
    if (!view || !hasView || syncing) return;
    const next = applyUpdate(view, update);
    if (!next) {
      sync();
      return;
    }
    view = next.view;
    const offset = view.now - heardAt;
    // An idle table stores no event when the clock is set back, but no live socket delays a frame this long.
    const setBack =
      next.events.some(({ type }) => type === "clock_set_back") ||
      clockOffset - offset > PING_AFTER_MS + GIVE_UP_AFTER_MS;
    // Otherwise the least delayed frame gives the best estimate, and a countdown never ends too early.
    clockOffset = setBack ? offset : Math.max(clockOffset, offset);
    listener.onUpdate?.(view, next.events);
  }

  function sync(): void {
    syncing = true;
    transmit({ type: "sync" });
  }

  function answer(id: string | null, refusal: Refusal | null): void {
    if (id === null) return;
    unanswered.get(id)?.answer(refusal);
    unanswered.delete(id);
  }

  function answerAll(refusal: Refusal): void {
    for (const id of unanswered.keys()) answer(id, refusal);
  }

  function transmit(frame: ClientFrame): void {
    if (hasView) socket?.send(JSON.stringify(frame));
  }

  function setState(next: ConnectionState): void {
    if (state === next) return;
    state = next;
    listener.onState?.(next);
  }

  open();
  return {
    send(request) {
      if (ended) return Promise.resolve(ended);
      const frame = { ...request, id: request.id ?? randomToken() };
      return new Promise((resolve) => {
        unanswered.set(frame.id, { frame, answer: resolve });
        transmit(frame);
      });
    },
    now: () => Math.floor(performance.now() + clockOffset),
    droppedSilently: () => droppedSilently,
    probe() {
      if (ended) return;
      if (!socket) open();
      else if (!awaitingReply) ping();
    },
    sync,
    reconnect() {
      if (!ended) open();
    },
    close: () => end(refuse("unavailable", "connection_closed")),
  };
}
