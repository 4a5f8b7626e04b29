import { type Compilable, type CreateIndexBuilder, type CreateTableBuilder, sql } from "kysely";
import type { Database } from "./database.ts";

type ColumnType = "text" | "integer" | "bigint" | "blob" | "bytea";

/** A type that ends in "?" may be null. */
export function table(
  { query, kind }: Database,
  name: string,
  key: string[],
  columns: Record<string, ColumnType | `${ColumnType}?`>,
): Compilable {
  let builder: CreateTableBuilder<string, string> = query.schema.createTable(name);
  for (const [column, type] of Object.entries(columns)) {
    builder = builder.addColumn(column, sql.raw(type.replace("?", "")), (it) =>
      type.endsWith("?") ? it : it.notNull(),
    );
  }
  builder = builder.addPrimaryKeyConstraint(`${name}_key`, key);
  // Rows then live in their key's own tree, so a write touches one page instead of two.
  return kind === "sqlite" ? builder.modifyEnd(sql`without rowid`) : builder;
}

export function index({ query }: Database, name: string, columns: string[]): CreateIndexBuilder<string> {
  return query.schema
    .createIndex(`${name}_by_${columns.join("_")}`)
    .on(name)
    .columns(columns);
}
