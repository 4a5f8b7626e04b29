import type { Kysely, Updateable } from "kysely";
import { isOnline } from "../../nights/advance.ts";
import type { ClubView } from "../../protocol/schemas/clubs.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";

interface ClubLink {
  clubCode: string;
  kind: Schema["club_tables"]["kind"];
  seenAt: number | null;
  showsSeason: boolean;
}

/** A table's place in a club, present or past, and how many changes that has had. */
export interface Membership {
  clubCode: string;
  left: boolean;
  changes: number;
}

/** Which tables a club has. A table joins and leaves through its own log: see `ClubProjection`. */
export class ClubTables {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  async linkOf(tableCode: string): Promise<ClubLink | undefined> {
    const row = await this.present().selectAll().where("table_code", "=", tableCode).executeTakeFirst();
    return row && { clubCode: row.club_code, kind: row.kind, seenAt: row.seen_at, showsSeason: row.shows_season === 1 };
  }

  /** Spare and closed ones too. */
  async codesOf(clubCode: string): Promise<string[]> {
    const rows = await this.present().select("table_code").where("club_code", "=", clubCode).execute();
    return rows.map(({ table_code }) => table_code);
  }

  /** Oldest first. */
  async listed(clubCode: string): Promise<ClubView["tables"]> {
    const rows = await this.openAt(clubCode)
      .select(["code", "name", "seen_at", "shows_season"])
      .select((it) =>
        it.exists(it.selectFrom("terminals").select("table_code").whereRef("table_code", "=", "code")).as("in_world"),
      )
      .where("kind", "=", "listed")
      .execute();
    return rows.map(({ code, name, in_world, seen_at, shows_season }) => ({
      code,
      name,
      inWorld: Boolean(in_world),
      online: isOnline(seen_at, Date.now()),
      showsSeason: shows_season === 1,
    }));
  }

  /** The codes of those with a game under way, so that no other need be loaded to show a club. */
  async playing(clubCode: string): Promise<string[]> {
    const rows = await this.openAt(clubCode)
      .select("code")
      .where((it) => {
        const newest = it.selectFrom("games").whereRef("games.table_code", "=", "code").orderBy("number", "desc");
        const underWay = newest.select((game) =>
          game.case().when("ended_seq", "is", null).then(game.ref("started_seq")).end().as("since"),
        );
        return it(underWay.limit(1), "is not", null);
      })
      .execute();
    return rows.map(({ code }) => code);
  }

  /** Whether a night has claimed it, which comes before the table itself is told. */
  async isReserved(tableCode: string): Promise<boolean> {
    const reserved = this.query.selectFrom("reserved_tables").select("night_code").where("table_code", "=", tableCode);
    return (await reserved.executeTakeFirst()) !== undefined;
  }

  /** The table's present club, and any that it has left since it was last synced. */
  async memberships(tableCode: string): Promise<Membership[]> {
    const columns = ["club_code", "left_at", "changes"] as const;
    const present = this.present().select(columns).where("table_code", "=", tableCode);
    const rows = await present.union(this.unsyncedRows().select(columns).where("table_code", "=", tableCode)).execute();
    return rows.map(({ club_code, left_at, changes }) => ({ clubCode: club_code, left: left_at !== null, changes }));
  }

  /** The codes of unsynced tables, in order, from after the given one. */
  async unsynced(after: string, limit: number): Promise<string[]> {
    const codes = this.unsyncedRows().select("table_code").distinct().where("table_code", ">", after);
    return (await codes.orderBy("table_code").limit(limit).execute()).map(({ table_code }) => table_code);
  }

  /** Does nothing unless the table itself is gone. */
  forget(tableCode: string): Promise<void> {
    const table = this.query.selectFrom("tables").select("code").where("code", "=", tableCode);
    const rows = this.query.deleteFrom("club_tables").where("table_code", "=", tableCode);
    return this.commits.write([rows.where("table_code", "not in", table).compile()], tableCode);
  }

  markSeen(tableCode: string): Promise<void> {
    return this.update(tableCode, { seen_at: Date.now() });
  }

  showSeason(tableCode: string, shown: boolean): Promise<void> {
    return this.update(tableCode, { shows_season: shown ? 1 : null });
  }

  private present() {
    return this.query.selectFrom("club_tables").where("left_at", "is", null);
  }

  private unsyncedRows() {
    return this.query.selectFrom("club_tables").whereRef("told", "<", "changes");
  }

  private openAt(clubCode: string) {
    return this.present()
      .innerJoin("tables", "code", "table_code")
      .where("club_code", "=", clubCode)
      .where("closed_at", "is", null)
      .orderBy("added_at")
      .orderBy("code");
  }

  private update(tableCode: string, change: Updateable<Schema["club_tables"]>): Promise<void> {
    const row = this.query.updateTable("club_tables").where("table_code", "=", tableCode).where("left_at", "is", null);
    return this.commits.write([row.set(change).compile()], tableCode);
  }
}
