import { type RawBuilder, sql } from "kysely";
import type { Page } from "../../protocol/schemas/operator.ts";

export const PAGE_ROWS = 25;

/** Lists run from newest to oldest. A cursor is the time and the key of the last row seen. */
export const CURSOR = /^\d{1,15}\.[\w-]{1,64}$/;

export function olderThan(cursor: string | undefined, time: string, key: string): RawBuilder<boolean> {
  if (cursor === undefined) return sql`true`;
  const [at, id] = cursor.split(".");
  return sql`(${sql.ref(time)}, ${sql.ref(key)}) < (${Number(at)}, ${id})`;
}

/** `rows` may run past the page, which shows that there is another. */
export function firstPage<Row>(rows: Row[], cursorOf: (row: Row) => string): Page<Row> {
  const last = rows.length > PAGE_ROWS ? rows[PAGE_ROWS - 1] : undefined;
  return { rows: rows.slice(0, PAGE_ROWS), next: last ? cursorOf(last) : null };
}
