import type { Compilable, Kysely, NotNull } from "kysely";
import type { Result } from "../../game/events.ts";
import type { MyGames } from "../../protocol/schemas/players.ts";
import type { Schema } from "../database/schema.ts";

const RECENT_TABLES = 10;

/** Counts a finished game, on the row that its start wrote for the player. */
export function tallyQuery(query: Kysely<Schema>, table_code: string, { playerId, won }: Result): Compilable {
  return query
    .updateTable("ties")
    .set((it) => ({ games: it("games", "+", 1), wins: it("wins", "+", Number(won)), played_at: Date.now() }))
    .where((it) => it.and({ player_id: playerId, table_code, kind: "played" }));
}

/** What a player has played. Unlike a leaderboard, it holds no imported figures and no host can wipe it. */
export class Tallies {
  constructor(private readonly query: Kysely<Schema>) {}

  async of(playerId: string): Promise<MyGames> {
    const tallies = this.query.selectFrom("ties").where("player_id", "=", playerId).where("games", ">", 0);
    const total = await tallies
      .select(({ fn }) => [fn.sum("games").as("games"), fn.sum("wins").as("wins")])
      .executeTakeFirstOrThrow();
    const recentTables = await tallies
      .innerJoin("tables", "code", "table_code")
      .select(["code", "name", "games", "wins", "played_at as playedAt"])
      .where("closed_at", "is", null)
      .$narrowType<{ playedAt: NotNull }>()
      .orderBy("played_at", "desc")
      .limit(RECENT_TABLES)
      .execute();
    const playingAt = await this.playingAt(playerId);
    return { games: Number(total.games), wins: Number(total.wins), recentTables, playingAt };
  }

  /** Of the games under way where the player has a seat, the last to start. Failing that, of those at their own tables. */
  private async playingAt(playerId: string): Promise<string | null> {
    for (const codes of [
      this.query.selectFrom("seats").select("table_code as code").where("player_id", "=", playerId),
      this.query.selectFrom("tables").select("code").where("owner_id", "=", playerId),
    ]) {
      const game = await this.query
        .selectFrom(codes.as("mine"))
        .innerJoin("games", (join) =>
          join.onRef("games.table_code", "=", "mine.code").on("games.number", "=", (it) =>
            it
              .selectFrom("games as all_games")
              .select(({ fn }) => fn.max("all_games.number").as("newest"))
              .whereRef("all_games.table_code", "=", "mine.code"),
          ),
        )
        .innerJoin("events", (join) =>
          join.onRef("events.table_code", "=", "mine.code").onRef("seq", "=", "started_seq"),
        )
        .innerJoin("tables", "tables.code", "mine.code")
        .select("mine.code")
        .where("closed_at", "is", null)
        .where("ended_seq", "is", null)
        .orderBy("at", "desc")
        .executeTakeFirst();
      if (game) return game.code;
    }
    return null;
  }
}
