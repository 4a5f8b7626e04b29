import type { Kysely } from "kysely";
import { Conflict } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { newTableCode } from "../random-keys.ts";

export interface Club {
  code: string;
  name: string;
  ownerId: string;
  timeZone: string;
  /** By the operator. */
  closed: boolean;
}

export class Clubs {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  async create(wanted: Pick<Club, "name" | "ownerId" | "timeZone">): Promise<Club> {
    const { name, ownerId: owner_id, timeZone: time_zone } = wanted;
    const [code, now] = [newTableCode(), Date.now()];
    const row = { code, name, owner_id, time_zone, season: 1, season_began_at: now, created_at: now };
    try {
      await this.commits.write([this.query.insertInto("clubs").values(row).compile()]);
      return { ...wanted, code, closed: false };
    } catch (error) {
      if (error instanceof Conflict) return this.create(wanted);
      throw error;
    }
  }

  async find(code: string): Promise<Club | undefined> {
    const row = await this.query.selectFrom("clubs").selectAll().where("code", "=", code).executeTakeFirst();
    return (
      row && { code, name: row.name, ownerId: row.owner_id, timeZone: row.time_zone, closed: row.closed_at !== null }
    );
  }

  /** The owner, then the co-hosts. */
  async hostIds({ code, ownerId }: Club): Promise<string[]> {
    const people = this.query.selectFrom("club_people").select("player_id").where("club_code", "=", code);
    return [ownerId, ...(await people.where("role", "=", "cohost").execute()).map(({ player_id }) => player_id)];
  }
}
