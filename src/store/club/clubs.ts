import type { Kysely, Updateable } from "kysely";
import type { ClubSummary } from "../../protocol/schemas/clubs.ts";
import { Conflict } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { newCode } from "../random-keys.ts";
import { ClubInvites } from "./club-invites.ts";
import { ClubPeople, codesHostedBy } from "./club-people.ts";
import { ClubStandings } from "./club-standings.ts";
import { ClubTables } from "./club-tables.ts";
import { Seasons } from "./seasons.ts";

const MOST_CLUBS_LISTED = 100;

export interface Club extends ClubSummary {
  timeZone: string;
  /** The one under way. `endsAt` is set if seasons close monthly. */
  season: { number: number; beganAt: number; endsAt: number | null };
  /** By the operator. */
  closed: boolean;
}

export class ClubStore {
  readonly people: ClubPeople;
  readonly tables: ClubTables;
  readonly invites: ClubInvites;
  readonly standings: ClubStandings;
  readonly seasons: Seasons;

  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {
    this.people = new ClubPeople(query, commits);
    this.tables = new ClubTables(query, commits);
    this.invites = new ClubInvites(query, commits);
    this.standings = new ClubStandings(query);
    this.seasons = new Seasons(query, commits);
  }

  async create(wanted: Pick<Club, "name" | "ownerId" | "timeZone">): Promise<Club> {
    const { name, ownerId: owner_id, timeZone: time_zone } = wanted;
    const [code, now] = [newCode(), Date.now()];
    const row = { code, name, owner_id, time_zone, season: 1, season_began_at: now, created_at: now };
    try {
      await this.commits.write([this.query.insertInto("clubs").values(row).compile()]);
      return { ...wanted, code, season: { number: 1, beganAt: now, endsAt: null }, closed: false };
    } catch (error) {
      if (error instanceof Conflict) return this.create(wanted);
      throw error;
    }
  }

  async find(code: string): Promise<Club | undefined> {
    const row = await this.query.selectFrom("clubs").selectAll().where("code", "=", code).executeTakeFirst();
    if (!row) return undefined;
    const season = { number: row.season, beganAt: row.season_began_at, endsAt: row.season_ends_at };
    const closed = row.closed_at !== null;
    return { code, name: row.name, ownerId: row.owner_id, timeZone: row.time_zone, season, closed };
  }

  /** The owner, then the co-hosts. */
  async hostIds({ code, ownerId }: Pick<Club, "code" | "ownerId">): Promise<string[]> {
    return [ownerId, ...(await this.people.cohosts(code)).map(({ id }) => id)];
  }

  /** Those that a player owns or co-hosts, newest first. */
  hostedBy(playerId: string): Promise<ClubSummary[]> {
    return this.query
      .selectFrom("clubs")
      .select(["code", "name", "owner_id as ownerId"])
      .where("code", "in", codesHostedBy(this.query, playerId))
      .where("closed_at", "is", null)
      .orderBy("created_at", "desc")
      .limit(MOST_CLUBS_LISTED)
      .execute();
  }

  rename(code: string, name: string): Promise<void> {
    return this.update(code, { name });
  }

  setCalendar(code: string, timeZone: string, seasonEndsAt: number | null): Promise<void> {
    return this.update(code, { time_zone: timeZone, season_ends_at: seasonEndsAt });
  }

  private update(code: string, change: Updateable<Schema["clubs"]>): Promise<void> {
    return this.commits.write([this.query.updateTable("clubs").set(change).where("code", "=", code).compile()], code);
  }
}
