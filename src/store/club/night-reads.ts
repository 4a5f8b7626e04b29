import { type Kysely, sql } from "kysely";
import type { Profile } from "../../game/table.ts";
import type { Night } from "../../nights/night.ts";
import type { Schema } from "../database/schema.ts";

export interface ClubTable {
  code: string;
  name: string;
  spare: boolean;
  seenAt: number | null;
  /** The night that has reserved it. */
  reservedBy: string | null;
}

/** What a night needs to know of its club's people and tables, since its own log holds only their ids. */
export class NightReads {
  constructor(private readonly query: Kysely<Schema>) {}

  /** As the club shows them, by id. */
  async profiles(clubCode: string, playerIds: string[]): Promise<Map<string, Profile & { avatar: boolean }>> {
    if (playerIds.length === 0) return new Map();
    const rows = await this.query
      .selectFrom("players")
      .leftJoin("club_people", (join) => join.onRef("player_id", "=", "id").on("club_code", "=", clubCode))
      .select(["id", "name", "picture", "avatar_key", "stand_in"])
      .where("id", "in", playerIds)
      .execute();
    return new Map(
      rows.map(({ id, name, picture, avatar_key, stand_in }) => [
        id,
        { id, name: stand_in ?? name, picture: stand_in ? null : picture, avatar: avatar_key !== null },
      ]),
    );
  }

  /** Those who are erased, or banned by the operator, the club or any of its tables. */
  async bannedAmong({ clubCode }: Night, playerIds: string[]): Promise<string[]> {
    if (playerIds.length === 0) return [];
    const banned = sql<boolean>`(erased_at is not null or banned_at is not null
      or exists (select 1 from club_people where club_code = ${clubCode} and player_id = id and role = 'banned')
      or exists (select 1 from ties join club_tables using (table_code)
        where player_id = id and ties.kind = 'banned' and club_code = ${clubCode} and left_at is null))`;
    const rows = await this.query
      .selectFrom("players")
      .select("id")
      .where("id", "in", playerIds)
      .where(banned)
      .execute();
    return rows.map(({ id }) => id);
  }

  /** The club's tables that are open, in the order that they joined. */
  async tables(clubCode: string): Promise<ClubTable[]> {
    const rows = await this.query
      .selectFrom("club_tables")
      .innerJoin("tables", "code", "club_tables.table_code")
      .leftJoin("reserved_tables", "reserved_tables.table_code", "code")
      .select(["code", "name", "kind", "seen_at as seenAt", "night_code as reservedBy"])
      .where("club_code", "=", clubCode)
      .where("left_at", "is", null)
      .where("closed_at", "is", null)
      .orderBy("added_at")
      .execute();
    return rows.map(({ kind, ...table }) => ({ ...table, spare: kind === "spare" }));
  }
}
