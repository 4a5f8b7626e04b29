import { type Kysely, type SelectQueryBuilder, sql } from "kysely";
import type { LeaderboardPage, LeaderboardRow, Tally } from "../../protocol/schemas/leaderboards.ts";
import type { Database } from "../database/database.ts";
import type { Schema } from "../database/schema.ts";
import { openSqliteBesideServer } from "../database/sqlite.ts";
import { currentEdition } from "./leaderboard-projections.ts";

/** A row as it was last imported. */
export interface StoredImport extends Tally {
  id: string;
  name: string;
  mergedInto: string | null;
}

/** All that another thread needs to open the same database. */
export type DatabaseAddress = Pick<Database, "kind" | "location">;

type Standings = SelectQueryBuilder<Schema, "standings", Tally & { player_id: string }>;

/** An import is only partly in the table's rows. Whoever can write applies the rest, and reads again. */
export class ImportPending extends Error {}

/** Reads one table's leaderboard. Nobody is shown part of an import: that throws `ImportPending`. */
export class LeaderboardReads {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly code: string,
  ) {}

  async page(offset: number, limit: number): Promise<LeaderboardPage> {
    // The rows before the page are passed over in the index alone, before any name is looked up.
    const ranked = this.standings().orderBy("wins", "desc").orderBy("losses").orderBy("player_id");
    const rows = await this.named(ranked.limit(limit + 1).offset(offset));
    return { rows: rows.slice(0, limit), next: rows.length > limit ? offset + limit : null };
  }

  async row(playerId: string): Promise<LeaderboardRow | undefined> {
    return (await this.named(this.standings().where("player_id", "=", playerId)))[0];
  }

  /** Too slow for the main thread, as are `players` and `imports`. */
  all(): Promise<LeaderboardRow[]> {
    return this.named(this.standings());
  }

  /** The rows that are not imported. */
  players(): Promise<LeaderboardRow[]> {
    const imported = sql`select 1 from imports where imports.table_code = ${this.code} and imports.id = player_id`;
    return this.named(this.standings().where(sql<boolean>`not exists (${imported})`));
  }

  imports(): Promise<StoredImport[]> {
    return this.query
      .selectFrom("imports")
      .leftJoin("standings", (join) => join.on("standings.table_code", "=", this.code).onRef("player_id", "=", "id"))
      .select(["id", "name", "imports.wins", "imports.losses", "merged_into as mergedInto"])
      .where("imports.table_code", "=", this.code)
      .where((it) => it.or([it("merged_into", "is not", null), it("edition", "=", currentEdition(this.code))]))
      .orderBy("id")
      .execute();
  }

  /** Names a table's leaderboard between two wipes. What an export of the same edition holds is already counted. */
  async edition(): Promise<string> {
    const edition = this.query.selectNoFrom(currentEdition(this.code).as("seq"));
    return `${this.code}#${(await edition.executeTakeFirstOrThrow()).seq}`;
  }

  private standings(): Standings {
    return this.query
      .selectFrom("standings")
      .select(["player_id", "wins", "losses"])
      .where("table_code", "=", this.code)
      .where("edition", "=", currentEdition(this.code));
  }

  /** Most wins first, then fewest losses. */
  private async named(standings: Standings): Promise<LeaderboardRow[]> {
    const { code } = this;
    const rows = await this.query
      .selectFrom(standings.as("listed"))
      .leftJoin("players", "players.id", "listed.player_id")
      .leftJoin("imports", (join) =>
        join.on("imports.table_code", "=", code).onRef("imports.id", "=", "listed.player_id"),
      )
      .leftJoin("ties", (join) =>
        join.onRef("ties.player_id", "=", "players.id").on("ties.table_code", "=", code).on("ties.kind", "=", "banned"),
      )
      .select(["listed.player_id as playerId", "listed.wins", "listed.losses", "imports.name as importedName"])
      .select(({ fn }) => fn.coalesce("ties.stand_in", "players.name").as("playerName"))
      .select((it) => it.exists(pendingPages(this.query, code)).as("pending"))
      .orderBy("listed.wins", "desc")
      .orderBy("listed.losses")
      .orderBy("listed.player_id")
      .execute();
    if (rows[0]?.pending) throw new ImportPending();
    return rows.map(({ playerId, playerName, importedName, wins, losses }) =>
      importedName === null
        ? { playerId, name: playerName ?? "", wins, losses }
        : { playerId, name: importedName, wins, losses, imported: true },
    );
  }
}

function pendingPages(query: Kysely<Schema>, code: string): SelectQueryBuilder<Schema, "pending_imports", object> {
  return query.selectFrom("pending_imports").select("id").where("table_code", "=", code);
}

/** For another thread: reads one moment of a leaderboard. */
export function readSnapshot<Result>(
  address: DatabaseAddress,
  code: string,
  read: (leaderboard: LeaderboardReads) => Promise<Result>,
): Promise<Result> {
  return readMoment(address, async (moment) => {
    if (await pendingPages(moment, code).limit(1).executeTakeFirst()) throw new ImportPending();
    return read(new LeaderboardReads(moment, code));
  });
}

/** For another thread: reads one moment of the database, on a connection of its own. */
export async function readMoment<Result>(
  { kind, location }: DatabaseAddress,
  read: (moment: Kysely<Schema>) => Promise<Result>,
): Promise<Result> {
  const database =
    kind === "sqlite"
      ? openSqliteBesideServer(location, { readonly: true })
      : await (await import("../database/postgres.ts")).openPostgres(location, false);
  const begin = database.query.transaction();
  try {
    return await (kind === "sqlite" ? begin : begin.setIsolationLevel("repeatable read")).execute(read);
  } finally {
    await database.close();
  }
}
