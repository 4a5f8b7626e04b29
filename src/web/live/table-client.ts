import { batch, type Signal, signal } from "@preact/signals";
import type { Command } from "../../game/commands.ts";
import type { TableEvent } from "../../game/events.ts";
import { liveText } from "../../messages/en/live-display.ts";
import type { Reaction, ReactionKind } from "../../protocol/reactions.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import type { TableView } from "../../protocol/view.ts";
import { addMove, addView, type WitnessedGame } from "../../records/witness/witnessed-game.ts";
import { get } from "../api.ts";
import { me, refreshMe } from "../identity.ts";
import type { ConnectionState } from "./connection.ts";
import { createEventLog, type LogLine } from "./event-log.ts";
import { forThisGame } from "./for-this-game.ts";
import { redraws } from "./redraws.ts";
import { connectToTable } from "./transport.ts";
import { storedWitnessFor } from "./witness-storage.ts";

type EventListener = (event: TableEvent, view: TableView) => void;

/** One table, as signals that a page can draw. */
export interface TableClient {
  view: Signal<TableView | null>;
  youId: Signal<string | null>;
  connectionState: Signal<ConnectionState>;
  /** What to show until there is a view. */
  loadingText: Signal<string>;
  /** Why this page, which goes on watching, no longer acts as its player. */
  signedOut: Signal<Refusal | null>;
  /** Set if the table is `not_found` because the operator has closed it. */
  closed: Signal<Refusal | null>;
  /** Oldest first. */
  log: Signal<LogLine[]>;
  /** What this tab saw of the latest games, to check their records against. */
  seen: Signal<WitnessedGame[]>;
  /** The server's clock. */
  now(): number;
  /** Null once accepted. A command that is still unanswered is not sent again. */
  send(command: Command): Promise<Refusal | null>;
  /** Hears events as they happen, never those fetched after a gap. Returns a function that stops it. */
  onEvent(listener: EventListener): () => void;
  react(reaction: ReactionKind): Promise<Refusal | null>;
  /** Returns a function that stops it. */
  onReaction(listener: (reaction: Reaction) => void): () => void;
  reconnect(): void;
  close(): void;
}

/** A display that is `watchOnly` does not count as its player being connected. */
export function openTable(code: string, { watchOnly = false } = {}): TableClient {
  const path = `api/tables/${encodeURIComponent(code)}`;
  const view = signal<TableView | null>(null);
  const youId = signal<string | null>(null);
  const connectionState = signal<ConnectionState>("connecting");
  const loadingText = signal(liveText.loading());
  const signedOut = signal<Refusal | null>(null);
  const closed = signal<Refusal | null>(null);
  const log = signal<LogLine[]>([]);
  const seen = storedWitnessFor(code);
  const listeners = new Set<EventListener>();
  const reactionListeners = new Set<(reaction: Reaction) => void>();
  let refreshing = false;

  const eventLog = createEventLog(
    async (seq, timeoutMs) => (await get<{ events: TableEvent[] }>(`${path}/events?after=${seq}`, timeoutMs)).events,
    (lines) => {
      log.value = lines;
    },
  );

  const connection = connectToTable(path, watchOnly, {
    onView(fresh, id, missed) {
      if (youId.peek() && id !== youId.peek()) refreshMe().catch(() => {});
      batch(() => {
        if (id && id !== youId.peek()) signedOut.value = null;
        seen.value = addView(seen.peek(), fresh);
        view.value = fresh;
        youId.value = id;
        if (!refreshing) return;
        refreshing = false;
        eventLog.forget();
        redraws.value++;
      });
      eventLog.catchUp(fresh, missed, connection.droppedSilently());
    },
    onUpdate(next, events) {
      batch(() => {
        seen.value = addView(seen.peek(), next, events);
        view.value = next;
        eventLog.add(events, next);
      });
      for (const event of events) for (const listener of listeners) listener(event, next);
      if (events.some(({ type }) => type === "displays_refreshed")) {
        refreshing = true;
        connection.sync();
      }
    },
    onReaction(reaction) {
      for (const listener of reactionListeners) listener(reaction);
    },
    onState(next) {
      connectionState.value = next;
    },
    onTurnedAway(refusal) {
      if (refusal.code === "rate_limited") loadingText.value = refusal.message;
      if (refusal.code === "unauthenticated" || refusal.code === "banned") signedOut.value = refusal;
      if (refusal.reason === "table_closed") closed.value = refusal;
    },
  });

  async function send(command: Command): Promise<Refusal | null> {
    const [sentAt, sender] = [view.peek(), youId.peek()];
    const refusal = await connection.send(command);
    if (!refusal && sentAt && sender) seen.value = addMove(seen.peek(), sentAt, sender, command);
    return refusal;
  }

  const sendOnce = shareWhilePending(send);

  // A socket keeps the identity that it opened with, and another tab may since have changed who this browser is.
  const stopFollowing = me.subscribe((known) => {
    if (known && !watchOnly && view.peek() && (known.player?.id ?? null) !== youId.peek()) connection.reconnect();
  });

  const watching = new AbortController();
  const probe = (): unknown => document.hidden || connection.probe();
  for (const type of ["online", "pageshow"]) window.addEventListener(type, probe, { signal: watching.signal });
  document.addEventListener("visibilitychange", probe, { signal: watching.signal });

  return {
    view,
    youId,
    connectionState,
    loadingText,
    signedOut,
    closed,
    log,
    seen,
    now: connection.now,
    send(command) {
      const shown = view.peek();
      return sendOnce(shown ? forThisGame(shown, command) : command);
    },
    onEvent(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    react: (reaction) => connection.send({ type: "react", reaction }),
    onReaction(listener) {
      reactionListeners.add(listener);
      return () => reactionListeners.delete(listener);
    },
    reconnect: connection.reconnect,
    close() {
      watching.abort();
      stopFollowing();
      eventLog.close();
      connection.close();
    },
  };
}

/** Makes a command that repeats an unanswered one, its nonce aside, wait for that one's answer. */
export function shareWhilePending(send: TableClient["send"]): TableClient["send"] {
  const pending = new Map<string, Promise<Refusal | null>>();
  return (command) => {
    // Each of these asks for one more bot.
    if (command.type === "add_bot") return send(command);
    const key = JSON.stringify({ ...command, id: undefined, nonce: undefined });
    const answer = pending.get(key) ?? send(command).finally(() => pending.delete(key));
    pending.set(key, answer);
    return answer;
  };
}
