import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Database } from "./database.ts";
import { type Schema, TABLE_KEYS } from "./schema.ts";

const ROWS_AT_ONCE = 200;

type Row = Record<string, unknown>;

/** Copies one moment of a database into an empty one of the same format, whole or not at all. Gives the row count. */
export function copyDatabase(from: Database, to: Database): Promise<number> {
  const reading =
    from.kind === "postgres" ? from.query.transaction().setIsolationLevel("repeatable read") : from.query.transaction();
  return reading.execute((source) =>
    to.query.transaction().execute(async (target) => {
      let copied = 0;
      for (const [table, key] of Object.entries(TABLE_KEYS)) {
        if ((await rowsAfter(target, table, key)).length > 0) throw new Error("the target database is not empty");
        for (
          let rows = await rowsAfter(source, table, key);
          rows.length > 0;
          rows = await rowsAfter(source, table, key, rows.at(-1))
        ) {
          const columns = Object.keys(rows[0] ?? {});
          const values = rows.map((row) => tuple(columns.map((column) => row[column])));
          await sql`insert into ${sql.table(table)} ${tuple(columns.map(sql.ref))} values ${sql.join(values)}`.execute(
            target,
          );
          copied += rows.length;
        }
      }
      return copied;
    }),
  );
}

async function rowsAfter(query: Kysely<Schema>, table: string, key: string[], last?: Row): Promise<Row[]> {
  const columns = key.map(sql.ref);
  const after = last ? sql`where ${tuple(columns)} > ${tuple(key.map((column) => last[column]))}` : sql``;
  const page = sql<Row>`select * from ${sql.table(table)} ${after} order by ${sql.join(columns)} limit ${ROWS_AT_ONCE}`;
  return (await page.execute(query)).rows;
}

function tuple(items: unknown[]): RawBuilder<unknown> {
  return sql`(${sql.join(items)})`;
}
