import type { Kysely } from "kysely";
import type { LeaderboardPage } from "../protocol/answers.ts";
import type { Schema } from "./schema.ts";

export class Leaderboards {
  constructor(private readonly query: Kysely<Schema>) {}

  /** Most wins first, then fewest losses. */
  async page(code: string, offset: number, limit: number): Promise<LeaderboardPage> {
    const rows = await this.query
      .selectFrom("standings")
      .innerJoin("players", "players.id", "standings.player_id")
      .select(["player_id as playerId", "players.name", "wins", "losses"])
      .where("table_code", "=", code)
      .orderBy("wins", "desc")
      .orderBy("losses")
      .orderBy("player_id")
      .limit(limit + 1)
      .offset(offset)
      .execute();
    return { rows: rows.slice(0, limit), next: rows.length > limit ? offset + limit : null };
  }
}
