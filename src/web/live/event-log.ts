import type { TableEvent } from "../../game/events.ts";
import { withoutProfile } from "../../game/removal.ts";
import { announcer, type Line } from "../../protocol/text/announcements.ts";
import type { TableView } from "../../protocol/view.ts";
import { noteRemovedName } from "./removals.ts";

const MAX_LINES = 150;
/** Enough to fill the log, as a few events make no line. */
const LOOK_BACK = 250;
const FIRST_TRY_MS = 1000;
const LONGEST_TRY_MS = 10_000;

type EventsAfter = (seq: number, timeoutMs: number) => Promise<TableEvent[]>;

export interface LogLine extends Line {
  event: TableEvent;
}

export interface EventLog {
  /**
   * Fetches what led up to a fresh view and is not in `missed`. After a silent drop the browser reuses its dead connections one by one, so
   * the first tries are then short. Otherwise a slow answer means a busy server, and asking again would not help.
   */
  catchUp(view: TableView, missed: TableEvent[], droppedSilently: boolean): void;
  /** `view` is the table after these events. */
  add(events: TableEvent[], view: TableView): void;
  /** Drops every line. The next `catchUp` fetches them again. */
  forget(): void;
  close(): void;
}

/** Merges live events and fetched ones into a log in which each appears once, and in order. */
export function createEventLog(eventsAfter: EventsAfter, show: (lines: LogLine[]) => void): EventLog {
  const waiting = new Map<number, TableEvent>();
  let announce: ReturnType<typeof announcer> | undefined;
  let lines: LogLine[] = [];
  /** The events behind the lines, kept so that they can be worded again without a removed name. */
  let logged: TableEvent[] = [];
  let seated: TableView["players"] = [];
  let shortTries = false;
  let loggedSeq = 0;
  let latestSeq = 0;
  let fetching = false;
  let closed = false;

  function append(events: TableEvent[]): void {
    for (const event of events) if (event.seq > loggedSeq) waiting.set(event.seq, event);
    const before = lines;
    for (let event = waiting.get(loggedSeq + 1); event; event = waiting.get(loggedSeq + 1)) {
      waiting.delete(++loggedSeq);
      noteRemovedName(event);
      if (event.type === "profile_removed") startFrom(logged.map((earlier) => withoutProfile(earlier, event)));
      log(event);
    }
    if (lines !== before) show(lines);
  }

  function log(event: TableEvent): void {
    if (logged.push(event) > LOOK_BACK) logged.shift();
    const line = announce?.(event);
    if (line) lines = [...lines.slice(1 - MAX_LINES), { ...line, event }];
  }

  function startFrom(events: TableEvent[]): void {
    announce = announcer(seated);
    logged = [];
    lines = [];
    events.forEach(log);
  }

  async function fill(): Promise<void> {
    if (fetching) return;
    fetching = true;
    let timeoutMs = FIRST_TRY_MS;
    while (loggedSeq < latestSeq && !closed) {
      const before = loggedSeq;
      const tryOver = new Promise((resolve) => setTimeout(resolve, timeoutMs));
      const events = await eventsAfter(loggedSeq, shortTries ? timeoutMs : LONGEST_TRY_MS).catch(() => []);
      // What the view has not reached yet is left to the socket, so that the log never runs ahead of it.
      append(events.filter(({ seq }) => seq <= latestSeq));
      if (loggedSeq !== before) continue;
      await tryOver;
      timeoutMs = Math.min(Math.round(timeoutMs * 1.25), LONGEST_TRY_MS);
    }
    fetching = false;
  }

  return {
    catchUp(view, missed, droppedSilently) {
      seated = view.players;
      shortTries = droppedSilently;
      // A view from the past means that the server was restored from a backup.
      if (!announce || view.seq < loggedSeq || view.seq - loggedSeq > LOOK_BACK) {
        startFrom([]);
        loggedSeq = Math.max(0, view.seq - LOOK_BACK);
        waiting.clear();
      }
      latestSeq = view.seq;
      // Fetching them anyway uses up the dead connections, on which the next script to be loaded would hang.
      if (!droppedSilently) append(missed.filter(({ seq }) => seq <= latestSeq));
      void fill();
    },
    add(events, view) {
      seated = view.players;
      latestSeq = events.at(-1)?.seq ?? latestSeq;
      append(events);
    },
    forget() {
      announce = undefined;
      show([]);
    },
    close() {
      closed = true;
    },
  };
}
