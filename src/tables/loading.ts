import { replay } from "../game/evolve.ts";
import type { Table } from "../game/table.ts";
import type { EventLogs } from "../store/logs/event-logs.ts";
import { AcceptedCommands, MOST_REMEMBERED } from "./live/accepted-commands.ts";
import { SNAPSHOT_VERSION } from "./live/projections.ts";

export interface Loaded {
  table: Table;
  seed: string;
  accepted: AcceptedCommands;
}

/** Reads the last snapshot and what follows it, so a long history costs nothing. */
export async function loadTable(logs: EventLogs, code: string): Promise<Loaded | undefined> {
  const saved = await logs.snapshot(code, SNAPSHOT_VERSION);
  const snapshot: Table | undefined = saved === undefined ? undefined : JSON.parse(saved);
  const events = await logs.events(code, snapshot?.seq ?? 0);
  if (!snapshot && events.length === 0) return undefined;
  const table = replay(events, snapshot);

  const earlier = await logs.game(code, Math.max(1, table.game - 2));
  const accepted = new AcceptedCommands();
  for (const key of await logs.commandKeys(code, earlier?.opened_seq ?? 0, table.seq, MOST_REMEMBERED)) {
    accepted.add(key, table.game);
  }
  return { table, seed: await seedOf(logs, table), accepted };
}

export async function seedOf(logs: EventLogs, { code, game }: Table): Promise<string> {
  const stored = await logs.game(code, game);
  if (!stored) throw new Error(`Game ${game} of table ${code} has no seed in the database.`);
  return stored.seed;
}
