import type { Compilable, Kysely } from "kysely";
import type { Person } from "../../game/table.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";

type Role = Schema["club_people"]["role"];

export interface ClubBan extends Person {
  hidden: boolean;
}

/** The codes of the clubs that a player owns or co-hosts. */
export function codesHostedBy(query: Kysely<Schema>, player_id: string) {
  const owned = query.selectFrom("clubs").select("code as club_code").where("owner_id", "=", player_id);
  const people = query.selectFrom("club_people").select("club_code");
  return people.where((it) => it.and({ player_id, role: "cohost" })).union(owned);
}

/** A club's co-hosts and bans. Each change also marks the club's tables as unsynced. */
export class ClubPeople {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  async roleOf(club_code: string, player_id: string): Promise<Role | undefined> {
    const people = this.query.selectFrom("club_people").select("role");
    return (await people.where((it) => it.and({ club_code, player_id })).executeTakeFirst())?.role;
  }

  async count(clubCode: string): Promise<number> {
    const people = this.query.selectFrom("club_people").where("club_code", "=", clubCode);
    return Number((await people.select(({ fn }) => fn.countAll().as("count")).executeTakeFirstOrThrow()).count);
  }

  /** Whom an id stands for in this club. An avatar may have become the club's player, and any other is nobody here. */
  async currentId(clubCode: string, playerId: string): Promise<string | undefined> {
    const named = this.query.selectFrom("players").where("id", "=", playerId);
    const player = await this.query
      .selectFrom("players")
      .select("id")
      .where(
        "id",
        "=",
        named.select(({ fn }) => fn.coalesce("merged_into", "id").as("id")),
      )
      .where("home_table", "is", null)
      .where((it) => it.or([it("home_club", "is", null), it("home_club", "=", clubCode)]))
      .executeTakeFirst();
    return player?.id;
  }

  /** The player, unless they are erased or banned from the server. */
  ableToHost(playerId: string): Promise<Person | undefined> {
    return this.able().where("id", "=", playerId).executeTakeFirst();
  }

  cohosts(club_code: string): Promise<Person[]> {
    const people = this.query.selectFrom("club_people").select("player_id");
    const cohosts = people.where((it) => it.and({ club_code, role: "cohost" }));
    return this.able().where("id", "in", cohosts).orderBy("name").orderBy("id").execute();
  }

  /** Under their own names, so only hosts may see this. */
  async bans(club_code: string): Promise<ClubBan[]> {
    const rows = await this.query
      .selectFrom("club_people")
      .innerJoin("players", "id", "player_id")
      .select(["id", "name", "stand_in"])
      .where((it) => it.and({ club_code, role: "banned" }))
      .orderBy("name")
      .orderBy("id")
      .execute();
    return rows.map(({ id, name, stand_in }) => ({ id, name, hidden: stand_in !== null }));
  }

  /** A ban that came first stands. */
  addCohost(club_code: string, player_id: string): Promise<void> {
    const insert = this.query.insertInto("club_people").values({ club_code, player_id, role: "cohost" });
    return this.change(
      club_code,
      insert.onConflict((conflict) => conflict.doNothing()),
    );
  }

  /** Once hidden, a player stays so until the ban is lifted. */
  ban(club_code: string, player_id: string, stand_in: string | undefined): Promise<void> {
    const ban = { role: "banned", stand_in } as const;
    const insert = this.query.insertInto("club_people").values({ club_code, player_id, ...ban });
    return this.change(
      club_code,
      insert.onConflict((conflict) => conflict.columns(["club_code", "player_id"]).doUpdateSet(ban)),
    );
  }

  remove(club_code: string, player_id: string, role: Role): Promise<void> {
    return this.change(
      club_code,
      this.query.deleteFrom("club_people").where((it) => it.and({ club_code, player_id, role })),
    );
  }

  private able() {
    const players = this.query.selectFrom("players").select(["id", "name"]);
    return players.where("erased_at", "is", null).where("banned_at", "is", null);
  }

  private change(clubCode: string, change: Compilable): Promise<void> {
    const tables = this.query.updateTable("club_tables").where("club_code", "=", clubCode).where("left_at", "is", null);
    const unsynced = tables.set((it) => ({ changes: it("changes", "+", 1) }));
    return this.commits.write([change.compile(), unsynced.compile()], clubCode);
  }
}
