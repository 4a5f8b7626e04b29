import type { TableEvent } from "../../game/events.ts";
import { announcer, type Line } from "../../protocol/text/announcements.ts";
import type { TableView } from "../../protocol/view.ts";

const MAX_LINES = 150;
/** Enough to fill the log, as a few events make no line. */
const LOOK_BACK = 250;
// After a silent drop the browser reuses its dead connections one by one, so the first tries are short.
const FIRST_TRY_MS = 1000;
const LONGEST_TRY_MS = 10_000;

type EventsAfter = (seq: number, patienceMs: number) => Promise<TableEvent[]>;

export interface Story {
  /** Fetches whatever led up to a fresh view. */
  catchUp(view: TableView): void;
  add(events: TableEvent[]): void;
  /** Drops every line. The next `catchUp` fetches them again. */
  forget(): void;
  close(): void;
}

/** Merges live events and fetched ones into a log in which each is told once, and in order. */
export function story(eventsAfter: EventsAfter, show: (lines: Line[]) => void): Story {
  const waiting = new Map<number, TableEvent>();
  let announce: ReturnType<typeof announcer> | undefined;
  let lines: Line[] = [];
  let told = 0;
  let latest = 0;
  let fetching = false;
  let closed = false;

  function tell(events: TableEvent[]): void {
    for (const event of events) if (event.seq > told) waiting.set(event.seq, event);
    const fresh: Line[] = [];
    for (let event = waiting.get(told + 1); event; event = waiting.get(told + 1)) {
      waiting.delete(++told);
      const line = announce?.(event);
      if (line) fresh.push(line);
    }
    if (fresh.length === 0) return;
    lines = [...lines, ...fresh].slice(-MAX_LINES);
    show(lines);
  }

  async function fill(): Promise<void> {
    if (fetching) return;
    fetching = true;
    let patienceMs = FIRST_TRY_MS;
    while (told < latest && !closed) {
      const before = told;
      const tryOver = new Promise((resolve) => setTimeout(resolve, patienceMs));
      const events = await eventsAfter(told, patienceMs).catch(() => []);
      // What the view has not reached yet is left to the socket, so that the log never runs ahead of it.
      tell(events.filter(({ seq }) => seq <= latest));
      if (told !== before) continue;
      await tryOver;
      patienceMs = Math.min(Math.round(patienceMs * 1.25), LONGEST_TRY_MS);
    }
    fetching = false;
  }

  return {
    catchUp(view) {
      // A view from the past means that the server was restored from a backup.
      if (!announce || view.seq < told || view.seq - told > LOOK_BACK) {
        announce = announcer(view.players);
        told = Math.max(0, view.seq - LOOK_BACK);
        waiting.clear();
        lines = [];
      }
      latest = view.seq;
      void fill();
    },
    add(events) {
      latest = events.at(-1)?.seq ?? latest;
      tell(events);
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
