import type { Kysely } from "kysely";
import type { LeaderboardPage, LeaderboardRow, Tally } from "../../protocol/schemas/leaderboards.ts";
import type { Schema } from "../database/schema.ts";
import { readFact } from "./event-logs.ts";

/** A row as it was last imported. */
export interface StoredImport extends Tally {
  id: string;
  name: string;
  mergedInto: string | null;
}

interface RankedRow extends Tally {
  playerId: string;
  playerName: string | null;
  importedName: string | null;
}

export class Leaderboards {
  private readonly query: Kysely<Schema>;

  constructor(database: Kysely<Schema> | { query: Kysely<Schema> }, _commits?: unknown) {
    this.query = "query" in database ? database.query : database;
  }

  async page(code: string, offset: number, limit: number): Promise<LeaderboardPage> {
    const rows = await this.ranked(code)
      .limit(limit + 1)
      .offset(offset)
      .execute();
    return { rows: rows.slice(0, limit).map(leaderboardRowOf), next: rows.length > limit ? offset + limit : null };
  }

  async all(code: string): Promise<LeaderboardRow[]> {
    return (await this.ranked(code).execute()).map(leaderboardRowOf);
  }

  async row(code: string, playerId: string): Promise<LeaderboardRow | undefined> {
    return (await this.ranked(code).where("player_id", "=", playerId).execute()).map(leaderboardRowOf)[0];
  }

  /** The codes of the tables whose leaderboards have a row for this player. */
  async tablesListing(playerId: string): Promise<string[]> {
    const rows = this.query.selectFrom("standings").select("table_code").where("player_id", "=", playerId);
    return (await rows.execute()).map(({ table_code }) => table_code);
  }

  imports(code: string): Promise<StoredImport[]> {
    const imports = this.query.selectFrom("imports").where("table_code", "=", code).orderBy("id");
    return imports.select(["id", "name", "wins", "losses", "merged_into as mergedInto"]).execute();
  }

  /** Names a table's leaderboard between two wipes. What an export of the same edition holds is already counted. */
  async edition(code: string): Promise<string> {
    const events = this.query.selectFrom("events").select(["seq", "fact"]).where("table_code", "=", code);
    // The pattern only narrows the search: a player's name may match it too.
    const candidates = await events.where("fact", "like", "%wiped%").orderBy("seq").execute();
    const last = candidates.findLast(({ fact: stored }) => {
      const fact = readFact(stored);
      return fact.type === "leaderboard_changed" && fact.how === "wiped";
    });
    return `${code}#${last?.seq ?? 0}`;
  }

  /** Most wins first, then fewest losses. */
  private ranked(code: string) {
    return this.query
      .selectFrom("standings")
      .leftJoin("players", "players.id", "standings.player_id")
      .leftJoin("imports", (join) =>
        join.onRef("imports.table_code", "=", "standings.table_code").onRef("imports.id", "=", "standings.player_id"),
      )
      .select(["player_id as playerId", "players.name as playerName", "imports.name as importedName"])
      .select(["standings.wins", "standings.losses"])
      .where("standings.table_code", "=", code)
      .orderBy("standings.wins", "desc")
      .orderBy("standings.losses")
      .orderBy("player_id");
  }
}

function leaderboardRowOf({ playerId, playerName, importedName, wins, losses }: RankedRow): LeaderboardRow {
  if (importedName !== null) return { playerId, name: importedName, wins, losses, imported: true };
  return { playerId, name: playerName ?? "", wins, losses };
}
