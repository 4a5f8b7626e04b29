import type { Kysely } from "kysely";
import type { Person, Profile } from "../../game/table.ts";
import type { TableSummary } from "../../protocol/schemas/players.ts";
import { codesHostedBy } from "../club/club-people.ts";
import type { Statement } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { hashOf, newId, newToken } from "../random-keys.ts";
import type { LastUsed } from "../upkeep/last-used.ts";

const MOST_TABLES_LISTED = 100;

/** Whom a token or a link stands for. An avatar has a `homeTable` or a `homeClub`, and is nobody anywhere else. */
export type Bearer = Required<Profile> & {
  homeTable: string | null;
  homeClub: string | null;
  bannedAt: number | null;
};

export class Players {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
    private readonly lastUsed: LastUsed,
  ) {}

  /** The token is returned this once. Only its hash is kept. */
  async create(name: string): Promise<Person & { token: string }> {
    const player = { id: newId(), name };
    const { token, statement } = newSession(this.query, player.id);
    await this.commits.write([
      this.query
        .insertInto("players")
        .values({ ...player, created_at: Date.now() })
        .compile(),
      statement,
    ]);
    return { ...player, token };
  }

  rename(id: string, name: string): Promise<void> {
    const player = this.query.updateTable("players").where("id", "=", id).where("erased_at", "is", null);
    return this.commits.write([player.set({ name }).compile()]);
  }

  async isErased(id: string): Promise<boolean> {
    const erased = this.query.selectFrom("players").select("id").where("erased_at", "is not", null);
    return (await erased.where("id", "=", id).executeTakeFirst()) !== undefined;
  }

  withId(id: string): Promise<Required<Profile> | undefined> {
    return this.query.selectFrom("players").select(["id", "name", "picture"]).where("id", "=", id).executeTakeFirst();
  }

  async withToken(token: string): Promise<Bearer | undefined> {
    const player = await this.query
      .selectFrom("tokens")
      .innerJoin("players", "players.id", "tokens.player_id")
      .select(["players.id", "players.name", "players.picture", "players.home_table as homeTable"])
      .select(["players.home_club as homeClub", "players.banned_at as bannedAt"])
      .where("hash", "=", hashOf(token))
      .where("players.erased_at", "is", null)
      .executeTakeFirst();
    return player && (await this.lastUsed.player(player.id)) ? player : undefined;
  }

  /** The tables that a player owns, co-hosts or sits at, newest first. A club's hosts have dozens of spare ones, unlisted. */
  async tablesOf(playerId: string): Promise<TableSummary[]> {
    const seats = this.query.selectFrom("seats").select("table_code").where("player_id", "=", playerId);
    const seatedAt = new Set((await seats.execute()).map((seat) => seat.table_code));
    const spareTables = this.query
      .selectFrom("club_tables")
      .select("table_code")
      .where("club_code", "in", codesHostedBy(this.query, playerId))
      .where("kind", "=", "spare");
    const tables = await this.query
      .selectFrom("tables")
      .select(["code", "name", "owner_id", "practice_of"])
      .where(
        "code",
        "in",
        seats.union(this.query.selectFrom("tables").select("code as table_code").where("owner_id", "=", playerId)),
      )
      .where("closed_at", "is", null)
      .where("code", "not in", spareTables)
      .orderBy("created_at", "desc")
      .limit(MOST_TABLES_LISTED)
      .execute();
    return tables.map(({ code, name, owner_id, practice_of }) => ({
      code,
      name,
      owned: owner_id === playerId,
      seated: seatedAt.has(code),
      practice: practice_of === playerId,
    }));
  }

  /** The codes of every table where a player sits or co-hosts, and of the newest that they own. */
  async tablesShowing(playerId: string): Promise<string[]> {
    const seats = this.query.selectFrom("seats").select("table_code as code").where("player_id", "=", playerId);
    const tables = [...(await seats.execute()), ...(await this.tablesOf(playerId))];
    return [...new Set(tables.map(({ code }) => code))];
  }

  async practiceTableOf(playerId: string): Promise<string | undefined> {
    const tables = this.query.selectFrom("tables").select("code").where("practice_of", "=", playerId);
    return (await tables.executeTakeFirst())?.code;
  }
}

/** A new token for a player, and the statement that stores it. */
function newSession(query: Kysely<Schema>, playerId: string): { token: string; statement: Statement } {
  const token = newToken();
  const row = { hash: hashOf(token), player_id: playerId };
  return { token, statement: query.insertInto("tokens").values(row).compile() };
}
