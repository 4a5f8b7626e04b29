import { type Kysely, sql } from "kysely";
import type { PastSeasons } from "../../protocol/schemas/clubs.ts";
import { Conflict } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { BY_RANK, shownName } from "./club-standings.ts";

interface Closing {
  number: number;
  beganAt: number;
  endedAt: number;
  /** For a monthly close: when the next season ends. */
  nextEndsAt?: number;
}

/** The seasons that are over. The one under way is in the club's own row. */
export class Seasons {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** False if it was closed already, on whichever server. */
  async close(club_code: string, { number, beganAt, endedAt, nextEndsAt }: Closing): Promise<boolean> {
    const { query } = this;
    const club = query.updateTable("clubs").where("code", "=", club_code);
    const queries = [
      query.insertInto("seasons").values({ club_code, number, began_at: beganAt, ended_at: endedAt }),
      club.set({ season: number + 1, season_began_at: endedAt }),
    ];
    // The owner may have changed the calendar meanwhile.
    if (nextEndsAt) queries.push(club.set({ season_ends_at: nextEndsAt }).where("season_ends_at", "=", endedAt));
    try {
      await this.commits.write(
        queries.map((each) => each.compile()),
        club_code,
      );
      return true;
    } catch (error) {
      if (error instanceof Conflict) return false;
      throw error;
    }
  }

  /** The codes of the clubs whose monthly close has been due the longest. */
  async dueBy(time: number, limit: number): Promise<string[]> {
    const due = this.query.selectFrom("clubs").select("code").where("season_ends_at", "<=", time);
    return (await due.orderBy("season_ends_at").limit(limit).execute()).map(({ code }) => code);
  }

  /**
   * Newest first. A champion is read from the standings and not stored, so a game that ends just as its season does
   * cannot make the two disagree.
   */
  async past(clubCode: string, offset: number, limit: number): Promise<PastSeasons> {
    const top = sql<string | null>`(select player_id from club_standings
      where club_standings.club_code = ${clubCode} and season = number order by ${BY_RANK} limit 1)`;
    const page = this.query
      .selectFrom("seasons")
      .select(["number", "began_at", "ended_at", top.as("top_id")])
      .where("club_code", "=", clubCode)
      .orderBy("number", "desc")
      .limit(limit + 1)
      .offset(offset);
    const rows = await this.query
      .selectFrom(page.as("page"))
      .selectAll()
      .select(shownName(clubCode, "page.top_id").as("name"))
      .orderBy("number", "desc")
      .execute();
    const seasons = rows.slice(0, limit).map(({ number, began_at: beganAt, ended_at: endedAt, top_id: id, name }) => {
      return { number, beganAt, endedAt, champion: id === null ? null : { id, name } };
    });
    return { seasons, next: rows.length > limit ? offset + limit : null };
  }
}
