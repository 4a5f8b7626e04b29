import type { Compilable, Kysely } from "kysely";
import type { Schema } from "../database/schema.ts";

/** The player stops co-hosting every club, whose tables are then unsynced. */
export function cohostingRemovalQueries(query: Kysely<Schema>, player_id: string): Compilable[] {
  const cohosting = { player_id, role: "cohost" } as const;
  const clubs = query
    .selectFrom("club_people")
    .select("club_code")
    .where((it) => it.and(cohosting));
  return [
    query
      .updateTable("club_tables")
      .set((it) => ({ changes: it("changes", "+", 1) }))
      .where("club_code", "in", clubs)
      .where("left_at", "is", null),
    query.deleteFrom("club_people").where((it) => it.and(cohosting)),
  ];
}

/** An owner may have typed a name of theirs into a club's, so none of their words are kept. */
export function ownerErasureQueries(query: Kysely<Schema>, ownerId: string, standIn: string): Compilable[] {
  const owned = query.selectFrom("clubs").select("code").where("owner_id", "=", ownerId);
  return [
    query.updateTable("clubs").set({ name: standIn }).where("owner_id", "=", ownerId),
    ...(["reports", "club_invites"] as const).map((rows) => query.deleteFrom(rows).where("club_code", "in", owned)),
  ];
}
