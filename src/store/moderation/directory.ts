import { setImmediate } from "node:timers/promises";
import type { Kysely, RawBuilder } from "kysely";
import { sql } from "kysely";
import type { ListedPlayer, ListedTable, Page } from "../../protocol/schemas/operator.ts";
import type { Schema } from "../database/schema.ts";
import { tableCodeIn } from "../random-keys.ts";
import { firstPage, olderThan, PAGE_ROWS } from "./paging.ts";

/** No index serves a search within names, so rows are read a few at a time, with other requests in between. */
const READ_AT_ONCE = 200;
/** After this many rows a search answers with what it has, and a cursor to go on from. */
const MOST_SEARCHED = 100_000;

export interface Search {
  search: string;
  after?: string | undefined;
  only?: "banned" | "closed" | undefined;
}

/** Every player and table, newest first, for the operator. */
export class Directory {
  constructor(private readonly query: Kysely<Schema>) {}

  async player(id: string): Promise<ListedPlayer | undefined> {
    return (await this.playersWhere(sql`id = ${id}`))[0];
  }

  async table(code: string): Promise<ListedTable | undefined> {
    return (await this.tablesWhere(sql`code = ${code}`))[0];
  }

  /** By id, or by part of a name. An erased player is found only by id. */
  async players({ search, after, only }: Search): Promise<Page<ListedPlayer>> {
    const exact = /^\w+$/.test(search) && (await this.player(search));
    if (exact) return { rows: [exact], next: null };
    const wanted = folded(search);
    return scan(
      after,
      (cursor) => this.playersWhere(olderThan(cursor, "created_at", "id")),
      (player) => !player.erased && (player.banned || !only) && folded(player.name).includes(wanted),
      ({ createdAt, id }) => `${createdAt}.${id}`,
    );
  }

  /** By code, by the owner's id, or by part of the table's or the owner's name. */
  async tables({ search, after, only }: Search): Promise<Page<ListedTable>> {
    const exact = await this.table(tableCodeIn(search) ?? "");
    if (exact) return { rows: [exact], next: null };
    const wanted = folded(search);
    const matches = ({ name, ownerId, ownerName }: ListedTable): boolean =>
      ownerId === search || [name, ownerName ?? ""].some((each) => folded(each).includes(wanted));
    return scan(
      after,
      (cursor) => this.tablesWhere(olderThan(cursor, "tables.created_at", "code")),
      (table) => (table.closed || !only) && matches(table),
      ({ createdAt, code }) => `${createdAt}.${code}`,
    );
  }

  private async playersWhere(condition: RawBuilder<boolean>): Promise<ListedPlayer[]> {
    const rows = await this.query
      .selectFrom("players")
      .select(["id", "name", "picture", "home_table as homeTable", "created_at as createdAt", "banned_at", "erased_at"])
      .where(condition)
      .orderBy("created_at", "desc")
      .orderBy("id", "desc")
      .limit(READ_AT_ONCE)
      .execute();
    return rows.map(({ banned_at, erased_at, ...player }) => ({
      ...player,
      banned: banned_at !== null,
      erased: erased_at !== null,
    }));
  }

  private async tablesWhere(condition: RawBuilder<boolean>): Promise<ListedTable[]> {
    const rows = await this.query
      .selectFrom("tables")
      .leftJoin("players", "players.id", "tables.owner_id")
      .select(["code", "tables.name", "owner_id as ownerId", "players.name as ownerName"])
      .select(["tables.created_at as createdAt", "closed_at"])
      .where(condition)
      .orderBy("tables.created_at", "desc")
      .orderBy("code", "desc")
      .limit(READ_AT_ONCE)
      .execute();
    return rows.map(({ closed_at, ...table }) => ({ ...table, closed: closed_at !== null }));
  }
}

async function scan<Row>(
  after: string | undefined,
  read: (cursor: string | undefined) => Promise<Row[]>,
  matches: (row: Row) => boolean,
  cursorOf: (row: Row) => string,
): Promise<Page<Row>> {
  const found: Row[] = [];
  let cursor = after;
  for (let searched = 0; searched < MOST_SEARCHED; searched += READ_AT_ONCE) {
    const rows = await read(cursor);
    found.push(...rows.filter(matches));
    const last = rows[READ_AT_ONCE - 1];
    if (!last || found.length > PAGE_ROWS) return firstPage(found, cursorOf);
    cursor = cursorOf(last);
    await setImmediate();
  }
  return { rows: found, next: cursor ?? null };
}

/** Without case, accents or the ornamental letters of display names. Neither database compares like this. */
function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}
