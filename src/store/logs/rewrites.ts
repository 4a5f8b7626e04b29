import type { Kysely } from "kysely";
import type { Fact, TableEvent } from "../../game/events.ts";
import { type Removal, withoutProfile } from "../../game/removal.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import type { EventLogs } from "./event-logs.ts";

/** A page shares its commit with play, so it is small. */
const EVENTS_A_PAGE = 250;

interface PendingRewrite {
  seq: number;
  doneSeq: number;
  removal: Removal;
}

/** Takes removed names and pictures out of the events that came before each `profile_removed`. */
export class Rewrites {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
    private readonly logs: EventLogs,
  ) {}

  /** As `EventLogs.events`, but reading as they will once every rewrite is done. */
  async events(code: string, after: number, through?: number): Promise<TableEvent[]> {
    const masked = await maskFor(this.query, code);
    return (await this.logs.events(code, after, through)).map((event) => masked(event, event.seq));
  }

  async tablesPending(limit: number): Promise<string[]> {
    const rows = await this.query.selectFrom("rewrites").select("table_code").distinct().limit(limit).execute();
    return rows.map(({ table_code }) => table_code);
  }

  /**
   * Does one small step, and is false once there is none left. Two servers may do this at once: an event is replaced
   * only if it is as it was read, and a page is done only when it has been read with nothing left to change.
   */
  async step(code: string): Promise<boolean> {
    const pending = await pendingAt(this.query, code);
    const [oldest] = pending;
    if (!oldest) return false;
    const through = oldest.doneSeq + EVENTS_A_PAGE;
    const rows = await this.query
      .selectFrom("events")
      .select(["seq", "fact"])
      .where("table_code", "=", code)
      .where("seq", ">", oldest.doneSeq)
      .where("seq", "<=", through)
      .execute();
    const updates = rows.flatMap(({ seq, fact: stored }) => {
      const before: Fact = JSON.parse(stored);
      const after = rewritten(before, seq, pending);
      const fact = after === before ? stored : JSON.stringify(after);
      if (fact === stored) return [];
      const event = this.query.updateTable("events").where((it) => it.and({ table_code: code, seq, fact: stored }));
      return event.set({ fact });
    });
    // Removals that have come equally far share one pass over the log.
    const progress = pending
      .filter(({ doneSeq }) => doneSeq === oldest.doneSeq)
      .map(({ seq }) => {
        const key = { table_code: code, seq, done_seq: oldest.doneSeq };
        if (through >= seq) return this.query.deleteFrom("rewrites").where((it) => it.and(key));
        const rewrite = this.query.updateTable("rewrites").where((it) => it.and(key));
        return rewrite.set({ done_seq: through });
      });
    const statements = (updates.length > 0 ? updates : progress).map((statement) => statement.compile());
    await this.commits.write(statements, code);
    return true;
  }
}

/** What must yet be done to any event of this table that is read from now on. */
export async function maskFor(
  query: Kysely<Schema>,
  code: string,
): Promise<<Earlier extends Fact>(fact: Earlier, seq: number) => Earlier> {
  const pending = await pendingAt(query, code);
  return (fact, seq) => rewritten(fact, seq, pending);
}

/** Oldest first. */
async function pendingAt(query: Kysely<Schema>, code: string): Promise<PendingRewrite[]> {
  const rows = await query
    .selectFrom("rewrites")
    .innerJoin("events", (join) =>
      join.onRef("events.table_code", "=", "rewrites.table_code").onRef("events.seq", "=", "rewrites.seq"),
    )
    .select(["rewrites.seq", "done_seq as doneSeq", "fact"])
    .where("rewrites.table_code", "=", code)
    .orderBy("rewrites.seq")
    .execute();
  return rows.map(({ seq, doneSeq, fact }) => ({ seq, doneSeq, removal: JSON.parse(fact) }));
}

function rewritten<Earlier extends Fact>(fact: Earlier, seq: number, pending: PendingRewrite[]): Earlier {
  return pending.reduce((result, later) => (later.seq > seq ? withoutProfile(result, later.removal) : result), fact);
}
