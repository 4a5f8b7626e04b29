import { setImmediate } from "node:timers/promises";
import { type Compilable, type Kysely, sql } from "kysely";
import type { Tally } from "../../protocol/schemas/leaderboards.ts";
import type { Database, Statement } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { currentEdition, inBatches } from "./leaderboard-projections.ts";

/** Few enough that other tables' commands, which share the commit, hardly notice. */
const ROWS_A_COMMIT = 250;
const COMMITS_A_CHECKPOINT = 10;

/** How `pending_imports` stores a row. */
type Entry = [id: string, name: string, wins: number, losses: number];

/** Imported rows as the pages that are committed with their event. */
export function importPages(rows: (Tally & { id: string; name: string })[]): string[] {
  const entries = rows.map(({ id, name, wins, losses }): Entry => [id, name, wins, losses]);
  return inBatches(entries, ROWS_A_COMMIT).map((page) => JSON.stringify(page));
}

/**
 * What imports and wipes leave to be done after their commit, a page at a time. Any server may do any page, and doing
 * one twice changes nothing, so a crash only delays the work.
 */
export class LeaderboardBacklog {
  private readonly applying = new Map<string, Promise<void>>();
  private clearing: Promise<void> | undefined;
  private stopped = false;
  private written = 0;
  private readonly query: Kysely<Schema>;

  constructor(
    private readonly database: Pick<Database, "kind" | "query">,
    private readonly commits: GroupCommit,
  ) {
    this.query = database.query;
  }

  /** Resolves once a table's committed imports are in its rows. Those who ask together share the work. */
  applyImports(code: string): Promise<void> {
    const applying = this.applying.get(code) ?? this.applyPages(code).finally(() => this.applying.delete(code));
    this.applying.set(code, applying);
    return applying;
  }

  /** Applies the imports that a crash left, and deletes wiped rows. It returns at once if it is doing so already. */
  async clear(): Promise<void> {
    if (this.clearing) return;
    this.clearing = this.clearAll();
    await this.clearing.finally(() => {
      this.clearing = undefined;
    });
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.allSettled([this.clearing, ...this.applying.values()]);
  }

  private async clearAll(): Promise<void> {
    const importing = await this.query.selectFrom("pending_imports").select("table_code").distinct().execute();
    for (const { table_code } of importing) if (!this.stopped) await this.applyImports(table_code);
    const wipes = this.query.selectFrom("wipes").select(["table_code", "seq"]).where("cleared", "is", null).limit(1);
    while (!this.stopped) {
      const wipe = await wipes.executeTakeFirst();
      if (!wipe) return;
      await this.deleteWipedPage(wipe.table_code, wipe.seq);
    }
  }

  private async applyPages(code: string): Promise<void> {
    const pages = this.query.selectFrom("pending_imports").selectAll().where("table_code", "=", code);
    const next = () => pages.orderBy("id").limit(1).executeTakeFirst();
    for (let page = await next(); page; page = await next()) await this.applyPage(page);
  }

  private applyPage({ table_code, id, entries }: Schema["pending_imports"]): Promise<void> {
    const rows: Entry[] = JSON.parse(entries);
    const page = sql`table_code = ${table_code} and id = ${id}`;
    const stillPending = sql`exists (select 1 from pending_imports where ${page})`;
    const values = rows.map((row) => sql`(${sql.join(row)})`);
    const statements = [
      // Locks the page, so that it cannot be applied by a peer or wiped in the meantime.
      sql`update pending_imports set id = id where ${page}`,
      sql`insert into imports (table_code, id, name, wins, losses)
        select ${table_code}, column1, column2, cast(column3 as integer), cast(column4 as integer)
          from (values ${sql.join(values)}) as entries where ${stillPending}
        on conflict (table_code, id) do update set name = excluded.name, wins = excluded.wins, losses = excluded.losses`,
      sql`insert into standings (table_code, player_id, wins, losses, edition)
        select table_code, id, wins, losses, ${currentEdition(table_code)} from imports
          where table_code = ${table_code} and id in (${sql.join(rows.map(([rowId]) => rowId))})
            and merged_into is null and ${stillPending}
        on conflict (table_code, player_id) do update set wins = excluded.wins, losses = excluded.losses`,
      sql`delete from pending_imports where ${page}`,
    ];
    return this.write(
      table_code,
      statements.map((statement) => statement.compile(this.query)),
    );
  }

  private async deleteWipedPage(table_code: string, seq: number): Promise<void> {
    const { query } = this;
    const wiped = query.selectFrom("standings").where("table_code", "=", table_code).where("edition", "<", seq);
    const rows = await wiped.select("player_id").limit(ROWS_A_COMMIT).execute();
    const ids = rows.map(({ player_id }) => player_id);
    const queries: Compilable[] =
      ids.length === 0
        ? [
            query
              .updateTable("wipes")
              .set({ cleared: 1 })
              .where((it) => it.and({ table_code, seq })),
          ]
        : [
            query.deleteFrom("imports").where("table_code", "=", table_code).where("id", "in", ids),
            // A game may have taken a row over since. With `<` here, SQLite would walk every wiped row.
            query
              .deleteFrom("standings")
              .where("table_code", "=", table_code)
              .where("player_id", "in", ids)
              .where("edition", "!=", currentEdition(table_code)),
          ];
    await this.write(
      table_code,
      queries.map((each) => each.compile()),
    );
  }

  private async write(code: string, statements: Statement[]): Promise<void> {
    await this.commits.write(statements, code);
    // Left to itself SQLite would copy 20 MB of its log at once, and every table would wait for that.
    if (this.database.kind === "sqlite" && ++this.written % COMMITS_A_CHECKPOINT === 0) {
      await setImmediate();
      await sql`pragma wal_checkpoint(passive)`.execute(this.query);
    }
  }
}
