import { type Kysely, type RawBuilder, sql } from "kysely";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { LAST_USED } from "./last-used.ts";

type Sql = RawBuilder<unknown>;

/** A `touched_at` that marks a row for the rest of the transaction that deletes it. */
const TO_DELETE = -1;
const TABLE_PARTS = [
  "events",
  "snapshots",
  "games",
  "seats",
  "standings",
  "imports",
  "terminals",
  "ties",
  "wipes",
  "pending_imports",
  "mentions",
  "removals",
  "rewrites",
  "reports",
];
const PLAYER_PARTS = ["tokens", "links", "pictures"];

interface CleanupRule {
  key: "code" | "id";
  played: Sql;
  wanted: Sql;
  /** Deletes what belongs to one row, provided that the condition holds. */
  parts(key: string, provided: Sql): Sql[];
}

const RULES: Record<"tables" | "players", CleanupRule> = {
  tables: {
    key: "code",
    played: sql`exists (select 1 from games where table_code = tables.code and started_seq is not null)`,
    wanted: sql`exists (select 1 from imports where table_code = tables.code)
      or exists (select 1 from links where player_id = tables.owner_id and kind = 'recovery')
      or exists (select 1 from terminals where table_code = tables.code and called_at is not null)`,
    parts(code, provided) {
      const avatars = sql`select id from players where home_table = ${code}`;
      return [
        ...TABLE_PARTS.map((part) => sql`delete from ${sql.table(part)} where table_code = ${code} and ${provided}`),
        ...playerParts(avatars, provided),
        sql`delete from players where home_table = ${code} and ${provided}`,
      ];
    },
  },
  players: {
    key: "id",
    played: sql`exists (select 1 from ties where player_id = players.id and kind = 'played')`,
    wanted: sql`exists (select 1 from tables where owner_id = players.id)
      or exists (select 1 from seats where player_id = players.id)
      or exists (select 1 from ties where player_id = players.id)
      or exists (select 1 from standings where player_id = players.id)`,
    parts: (id, provided) => playerParts(sql`${id}`, provided),
  },
};

function playerParts(ids: Sql, provided: Sql): Sql[] {
  return PLAYER_PARTS.map((part) => sql`delete from ${sql.table(part)} where player_id in (${ids}) and ${provided}`);
}

/** Tables and players that never played. Every look-up here goes through an index. */
export class UnusedRows {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** Looks at up to `limit` of those unused since `cutoff`, deletes the unwanted ones, and gives how many it saw. */
  async deleteUnused(what: keyof typeof RULES, cutoff: number, limit: number): Promise<number> {
    const { key, played, wanted, parts } = RULES[what];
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
        sql`update ${table} set touched_at = ${Date.now()} where ${column} = ${id} and ${stale} and (${wanted})`,
        sql`update ${table} set touched_at = ${TO_DELETE} where ${column} = ${id} and ${stale}`,
        ...parts(id, sql`exists (select 1 from ${table} where ${marked})`),
        sql`delete from ${table} where ${marked}`,
      ]);
    };
    await Promise.all(rows.map(({ id }) => deleteIfUnused(id)));
    return rows.length;
  }

  /** Deletes whatever was written to a table after it had been deleted. */
  clearOrphans(code: string): Promise<void> {
    return this.write(code, RULES.tables.parts(code, sql`not exists (select 1 from tables where code = ${code})`));
  }

  private write(lockOrder: string, statements: Sql[]): Promise<void> {
    return this.commits.write(
      statements.map((statement) => statement.compile(this.query)),
      lockOrder,
    );
  }
}
