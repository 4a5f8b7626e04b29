import { setImmediate } from "node:timers/promises";
import type { Kysely, RawBuilder } from "kysely";
import { sql } from "kysely";
import type { ListedClub, ListedPlayer, ListedTable, Page } from "../../protocol/schemas/operator.ts";
import type { Schema } from "../database/schema.ts";
import { parseCode } from "../random-keys.ts";
import { firstPage, olderThan, PAGE_ROWS } from "./paging.ts";

/** No index serves a search within names, so rows are read a few at a time, with other requests in between. */
const READ_AT_ONCE = 200;
/** After this many rows a search answers with what it has, and a cursor to go on from. */
const MOST_SEARCHED = 100_000;

type UncountedClub = Omit<ListedClub, "tables" | "nights">;

export interface Search {
  search: string;
  after?: string | undefined;
  only?: "banned" | "closed" | undefined;
}

/** Every player, table and club, newest first, for the operator. */
export class Directory {
  constructor(private readonly query: Kysely<Schema>) {}

  async player(id: string): Promise<ListedPlayer | undefined> {
    return (await this.playersWhere(sql`id = ${id}`))[0];
  }

  async table(code: string): Promise<ListedTable | undefined> {
    return (await this.tablesWhere(sql`code = ${code}`))[0];
  }

  async club(code: string): Promise<ListedClub | undefined> {
    const [club] = await this.clubsWhere(sql`code = ${code}`);
    return club && this.withCounts(club);
  }

  async nightsUnderWay(): Promise<number> {
    const counting = this.query.selectFrom("nights").select(({ fn }) => fn.countAll().as("count"));
    const underWay = counting.where("phase", "in", ["heat", "final"]);
    return Number((await underWay.executeTakeFirstOrThrow()).count);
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

  /** By code, by its club's code, by the owner's id, or by part of the table's or the owner's name. */
  async tables({ search, after, only }: Search): Promise<Page<ListedTable>> {
    const code = parseCode(search);
    const exact = await this.table(code ?? "");
    if (exact) return { rows: [exact], next: null };
    const matches = byNameOrOwner(search);
    return scan(
      after,
      (cursor) => this.tablesWhere(olderThan(cursor, "tables.created_at", "code")),
      (table) => (table.closed || !only) && (table.clubCode === code || matches(table)),
      ({ createdAt, code }) => `${createdAt}.${code}`,
    );
  }

  /** By its own code or that of one of its nights, by the owner's id, or by part of the club's or the owner's name. */
  async clubs({ search, after, only }: Search): Promise<Page<ListedClub>> {
    const code = parseCode(search) ?? "";
    const night = await this.query.selectFrom("nights").select("club_code").where("code", "=", code).executeTakeFirst();
    const exact = (await this.club(code)) ?? (night && (await this.club(night.club_code)));
    if (exact) return { rows: [exact], next: null };
    const matches = byNameOrOwner(search);
    const { rows, next } = await scan(
      after,
      (cursor) => this.clubsWhere(olderThan(cursor, "clubs.created_at", "code")),
      (club) => (club.closed || !only) && matches(club),
      ({ createdAt, code }) => `${createdAt}.${code}`,
    );
    return { rows: await Promise.all(rows.map((club) => this.withCounts(club))), next };
  }

  private async playersWhere(condition: RawBuilder<boolean>): Promise<ListedPlayer[]> {
    const rows = await this.query
      .selectFrom("players")
      .select(["id", "name", "picture", "home_table as homeTable", "home_club as homeClub"])
      .select(["created_at as createdAt", "banned_at", "erased_at"])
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
      .leftJoin("club_tables", (join) => join.onRef("table_code", "=", "code").on("left_at", "is", null))
      .select(["code", "tables.name", "owner_id as ownerId", "players.name as ownerName"])
      .select(["club_code as clubCode", "tables.created_at as createdAt", "closed_at"])
      .where(condition)
      .orderBy("tables.created_at", "desc")
      .orderBy("code", "desc")
      .limit(READ_AT_ONCE)
      .execute();
    return rows.map(({ closed_at, ...table }) => ({ ...table, closed: closed_at !== null }));
  }

  private async clubsWhere(condition: RawBuilder<boolean>): Promise<UncountedClub[]> {
    const rows = await this.query
      .selectFrom("clubs")
      .leftJoin("players as owners", "owners.id", "owner_id")
      .select(["code", "clubs.name", "clubs.created_at as createdAt", "closed_at"])
      .select(["owner_id as ownerId", "owners.name as ownerName"])
      .where(condition)
      .orderBy("clubs.created_at", "desc")
      .orderBy("code", "desc")
      .limit(READ_AT_ONCE)
      .execute();
    return rows.map(({ closed_at, ...club }) => ({ ...club, closed: closed_at !== null }));
  }

  private async withCounts(club: UncountedClub): Promise<ListedClub> {
    const counting = sql<Record<"tables" | "nights", number>>`select
      (select count(*) from club_tables where club_code = ${club.code} and left_at is null) as tables,
      (select count(*) from nights where club_code = ${club.code}) as nights`;
    const [counts] = (await counting.execute(this.query)).rows;
    return { ...club, tables: Number(counts?.tables), nights: Number(counts?.nights) };
  }
}

function byNameOrOwner(search: string): (row: Pick<ListedTable, "name" | "ownerId" | "ownerName">) => boolean {
  const wanted = folded(search);
  return ({ name, ownerId, ownerName }) =>
    ownerId === search || [name, ownerName ?? ""].some((each) => folded(each).includes(wanted));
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
