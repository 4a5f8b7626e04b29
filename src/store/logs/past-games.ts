import type { Kysely } from "kysely";
import type { FactOf } from "../../game/events.ts";
import type { PastGame, PastGamesPage } from "../../protocol/schemas/past-games.ts";
import type { Schema } from "../database/schema.ts";
import { maskFor } from "./rewrites.ts";

/** The games that have ended at each table. A page reads two events a game, however long the log is. */
export class PastGames {
  constructor(private readonly query: Kysely<Schema>) {}

  /** The newest `limit` games numbered below `before`. */
  async page(code: string, before: number, limit: number): Promise<PastGamesPage> {
    const masked = await maskFor(this.query, code);
    const rows = await this.query
      .selectFrom("games")
      .innerJoin("events as opening", (join) =>
        join.onRef("opening.table_code", "=", "games.table_code").onRef("opening.seq", "=", "games.started_seq"),
      )
      .innerJoin("events as ending", (join) =>
        join.onRef("ending.table_code", "=", "games.table_code").onRef("ending.seq", "=", "games.ended_seq"),
      )
      .select(["games.number", "opening.seq", "ending.at", "opening.fact as opening", "ending.fact as ending"])
      .where("games.table_code", "=", code)
      .where("games.number", "<", before)
      .orderBy("games.number", "desc")
      .limit(limit + 1)
      .execute();
    const games = rows.slice(0, limit).map((row): PastGame => {
      const { players } = masked<FactOf<"game_started">>(JSON.parse(row.opening), row.seq);
      const ending: FactOf<"game_ended" | "game_reset"> = JSON.parse(row.ending);
      const reset = ending.type === "game_reset";
      return { number: row.number, endedAt: row.at, players, winnerId: reset ? null : ending.winnerId, reset };
    });
    return { games, next: rows.length > limit ? (games.at(-1)?.number ?? null) : null };
  }
}
