import type { Fact } from "../../game/events.ts";
import type { Table } from "../../game/table.ts";
import type { Refusal } from "../../protocol/refusal.ts";

/** Whose storage budget a write comes out of, and who owns the table that it is at. */
export interface Payer {
  playerId: string;
  ownerId?: string | undefined;
}

/** Limits how much anyone can have tables store. */
export interface TableStorage {
  refusalFor(payer: Payer): Refusal | undefined;
  charge(payer: Payer, bytes: number): void;
}

/** An event's other columns, and its share of the rows kept beside the log. */
const BYTES_BESIDE_A_FACT = 70;
/** SQLite gives a longer row a page of its own. */
const LONGEST_SHARING_A_PAGE = 480;
const PAGE_BYTES = 2048;
/** Pages are never quite full. */
const SLACK = 1.25;

/** How much these facts grow the database, erring on the high side. */
export function storedBytesOf(facts: Fact[], commandKey: string | null): number {
  const rows = facts.map((fact, index) => {
    const bytes = Buffer.byteLength(JSON.stringify(fact) + (index === 0 ? (commandKey ?? "") : ""));
    const row = bytes + BYTES_BESIDE_A_FACT;
    return row * SLACK + (row > LONGEST_SHARING_A_PAGE ? PAGE_BYTES : 0);
  });
  return rows.reduce((sum, bytes) => sum + bytes, 0);
}

/** Who pays for what bots and clocks do: whoever last gave a command or, if they cannot, anyone seated who can. */
export function payerOfTimers(storage: TableStorage, table: Table, lastActorId: string): Payer | undefined {
  const seated = table.seats.filter(({ bot, gone }) => !bot && !gone).map(({ id }) => id);
  return [lastActorId, ...seated]
    .map((playerId) => ({ playerId, ownerId: table.ownerId }))
    .find((payer) => !storage.refusalFor(payer));
}
