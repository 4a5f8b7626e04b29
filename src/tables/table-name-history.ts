import { setImmediate } from "node:timers/promises";
import type { TableEvent } from "../game/events.ts";
import type { Table } from "../game/table.ts";
import { NUMBERED_TABLES } from "../protocol/made-up-names.ts";
import { isDefaultTableName } from "../protocol/text/table-name.ts";
import type { EventLogs } from "../store/logs/event-logs.ts";

const EVENTS_A_PAGE = 500;

/**
 * The names that a table has had which were made from this player's. Anyone can take a table's name as their own, so
 * for all but the owner only a name that they already had here counts.
 */
export async function tableNamesMadeFrom(logs: EventLogs, table: Table, playerId: string): Promise<string[]> {
  const theirs = new Set<string>();
  const holdsTheirs = (tableName: string): boolean => [...theirs].some((name) => wordsOf(tableName).includes(name));
  const owns = playerId === table.ownerId;
  const candidates = new Set<string>();
  for await (const event of wholeLog(logs, table)) {
    if (event.type === "table_opened" || event.type === "table_renamed") {
      if (owns || holdsTheirs(event.name)) candidates.add(event.name);
    } else if ("playerId" in event && event.playerId === playerId && "name" in event && event.name) {
      theirs.add(wordsOf(event.name));
    }
  }
  return [...candidates].filter((name) => isDefaultTableName(name) || holdsTheirs(name));
}

/** A night names its tables by number. Such a name holds nobody's words, and players find their table by it. */
export async function hasOnlyBeenNumbered(logs: EventLogs, table: Table): Promise<boolean> {
  if (table.name !== NUMBERED_TABLES.night + Number(table.name.replace(/\D/g, ""))) return false;
  for await (const event of wholeLog(logs, table)) if (event.type === "table_renamed") return false;
  return true;
}

async function* wholeLog(logs: EventLogs, { code, seq }: Table): AsyncGenerator<TableEvent> {
  for (let after = 0; after < seq; after += EVENTS_A_PAGE) {
    yield* await logs.events(code, after, after + EVENTS_A_PAGE);
    // SQLite answers at once, so without this a long log would block every other request.
    await setImmediate();
  }
}

/** Puts spaces round Latin words, so that "Al" is in "Al's bar" and not in "Royal hall". Not every script has them. */
function wordsOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/\p{Script=Latin}+/gu, " $& ")
    .replace(/\s+/g, " ");
}
