import { type Kysely, sql } from "kysely";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { CLEANUP_RULES, forgottenNight, nightParts, type Sql } from "./cleanup-rules.ts";
import { LAST_USED } from "./last-used.ts";

/** A `touched_at` that marks a row for the rest of the transaction that deletes it. */
const TO_DELETE = -1;
/** Clubs, nights, tables and players that never played. */
export class UnusedRows {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** Looks at up to `limit` of those unused since `cutoff`, deletes the unwanted ones, and gives how many it saw. */
  async deleteUnused(what: keyof typeof CLEANUP_RULES, cutoff: number, limit: number): Promise<number> {
    const { key, played, wanted, parts } = CLEANUP_RULES[what];
    const [table, column] = [sql.table(what), sql.ref(key)];
    const stale = sql`played is null and ${LAST_USED} <= ${cutoff}`;
    const oldest = sql<{ id: string }>`select ${column} as id from ${table} where ${stale}
      order by ${LAST_USED} limit ${limit}`;
    const { rows } = await oldest.execute(this.query);
    // The decision is made inside the transaction, under the row's lock, so servers need not take turns.
    const deleteIfUnused = (id: string): Promise<void> => {
      const marked = sql`${column} = ${id} and touched_at = ${TO_DELETE}`;
      return this.write(id, [
        sql`update ${table} set played = 1 where ${column} = ${id} and ${played}`,
        sql`update ${table} set touched_at = ${Date.now()} where ${column} = ${id} and ${stale} and (${wanted(cutoff)})`,
        sql`update ${table} set touched_at = ${TO_DELETE} where ${column} = ${id} and ${stale}`,
        ...parts(id, sql`exists (select 1 from ${table} where ${marked})`),
        sql`delete from ${table} where ${marked}`,
      ]);
    };
    await Promise.all(rows.map(({ id }) => deleteIfUnused(id)));
    return rows.length;
  }

  /** Deletes up to `limit` nights that never started and were last heard of before `cutoff`, and gives how many it saw. */
  async deleteForgottenNights(cutoff: number, limit: number): Promise<number> {
    const forgotten = forgottenNight(cutoff);
    const found = sql<{ code: string }>`select code from nights where ${forgotten} limit ${limit}`;
    const { rows } = await found.execute(this.query);
    const deleteIfForgotten = (code: string): Promise<void> =>
      this.write(code, [
        sql`delete from nights where code = ${code} and ${forgotten}`,
        ...nightParts(sql`${code}`, sql`not exists (select 1 from nights where code = ${code})`),
      ]);
    await Promise.all(rows.map(({ code }) => deleteIfForgotten(code)));
    return rows.length;
  }

  deleteExpiredInvites(now: number): Promise<void> {
    return this.write("", [sql`delete from club_invites where expires_at <= ${now}`]);
  }

  /** Deletes whatever was written to a table after it had been deleted. */
  clearOrphans(code: string): Promise<void> {
    return this.write(
      code,
      CLEANUP_RULES.tables.parts(code, sql`not exists (select 1 from tables where code = ${code})`),
    );
  }

  private write(lockOrder: string, statements: Sql[]): Promise<void> {
    return this.commits.write(
      statements.map((statement) => statement.compile(this.query)),
      lockOrder,
    );
  }
}
