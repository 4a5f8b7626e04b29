import type { Fact } from "../../game/events.ts";

/** PostgreSQL refuses a notification of 8,000 bytes. */
const MOST_BYTES = 7900;

/** One write to a table's log, as its notification carries it, so that a peer need not read it back. */
export interface NotifiedWrite {
  after: number;
  at: number;
  facts: Fact[];
  commandKey: string | null;
  /** The due time that the write left in the store. */
  storedDue: number | null | undefined;
}

/** A write too large to carry is only named, and peers read it. */
export function movedNotification(code: string, write: NotifiedWrite): string {
  const moved = `moved ${code} ${write.after + write.facts.length}`;
  const whole = `${moved} ${JSON.stringify(write)}`;
  return Buffer.byteLength(whole) <= MOST_BYTES ? whole : moved;
}
