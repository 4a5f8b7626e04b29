import { type Kysely, sql } from "kysely";
import type { LeaderboardPage, LeaderboardRow } from "../../protocol/schemas/leaderboards.ts";
import type { Database } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { LeaderboardBacklog } from "./leaderboard-backlog.ts";
import { currentEdition } from "./leaderboard-projections.ts";
import { type DatabaseAddress, ImportPending, LeaderboardReads } from "./leaderboard-reads.ts";

/** Every table's leaderboard, as the main thread reads it. */
export class Leaderboards {
  readonly backlog: LeaderboardBacklog;
  readonly address: DatabaseAddress;
  private readonly query: Kysely<Schema>;

  constructor({ query, kind, location }: Database, commits: GroupCommit) {
    this.query = query;
    this.address = { kind, location };
    this.backlog = new LeaderboardBacklog({ query, kind }, commits);
  }

  page(code: string, offset: number, limit: number): Promise<LeaderboardPage> {
    return this.afterImports(code, () => new LeaderboardReads(this.query, code).page(offset, limit));
  }

  row(code: string, playerId: string): Promise<LeaderboardRow | undefined> {
    return this.afterImports(code, () => new LeaderboardReads(this.query, code).row(playerId));
  }

  /** Reads once the table's imports are applied, and again if another was committed in between. */
  async afterImports<Result>(code: string, read: () => Promise<Result>): Promise<Result> {
    for (;;) {
      await this.backlog.applyImports(code);
      try {
        return await read();
      } catch (error) {
        if (!(error instanceof ImportPending)) throw error;
      }
    }
  }

  /** The codes of the tables whose leaderboards show this player's own name. */
  async tablesListing(playerId: string): Promise<string[]> {
    const hiding = this.query.selectFrom("ties").select("table_code").where("player_id", "=", playerId);
    const rows = await this.query
      .selectFrom("standings")
      .select("table_code")
      .where("player_id", "=", playerId)
      .where("edition", "=", currentEdition(sql.ref("standings.table_code")))
      .where("table_code", "not in", hiding.where("stand_in", "is not", null))
      .execute();
    return rows.map(({ table_code }) => table_code);
  }
}
