import { type Compilable, type Kysely, type Selectable, sql } from "kysely";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { cohostingRemovalQueries, ownerErasureQueries } from "../moderation/club-removals.ts";
import { isSamePerson } from "../moderation/same-person.ts";
import { hashOf } from "../random-keys.ts";
import { bannedKeyOf } from "./avatars.ts";

/** A request that was under way at an erasure may name the player at one more table, but not later than this. */
const LATE_MENTIONS_WITHIN = 10 * 60_000;

export type Removed = Schema["removals"]["what"];

type PlayerRow = Selectable<Schema["players"]>;

export interface DueRemoval {
  playerId: string;
  what: Removed;
}

export type RemovalProjection =
  /** The log now holds this player's name. */
  | { kind: "mentioned"; playerId: string }
  /** The event at `seq` is a `profile_removed`. */
  | { kind: "rewrite_due"; seq: number }
  | ({ kind: "removal_told"; tableRenamed: boolean } & DueRemoval);

export function removalQueries(query: Kysely<Schema>, table_code: string, projection: RemovalProjection): Compilable[] {
  if (projection.kind === "rewrite_due") {
    return [query.insertInto("rewrites").values({ table_code, seq: projection.seq, done_seq: 0 })];
  }
  const mention = { player_id: projection.playerId, table_code };
  if (projection.kind === "mentioned") {
    const insert = query.insertInto("mentions").values(mention);
    return [insert.onConflict((conflict) => conflict.doNothing())];
  }
  const { what, tableRenamed } = projection;
  const queries: Compilable[] = [query.deleteFrom("removals").where((it) => it.and({ ...mention, what }))];
  const reports = query.deleteFrom("reports");
  if (tableRenamed) queries.push(reports.where((it) => it.and({ table_code, about: "table_name" })));
  // A report may have come in while the table still showed them.
  if (what === "player")
    queries.push(
      reports.where((it) => it.and(mention)),
      query.deleteFrom("mentions").where((it) => it.and(mention)),
    );
  return queries;
}

/**
 * The first step of taking a name, a picture or a player away. One transaction changes the player's own rows and lists
 * the tables that must be told, so a crash leaves either nothing done or a list to go on with.
 */
export class Removals {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** Each player's row stays, with only a stand-in in it, since results and seats refer to its id. */
  async erasePlayer(id: string, standIns: { player: string; club: string }): Promise<void> {
    const { query } = this;
    const blank = {
      picture: null,
      user_name: null,
      wants_dialogs: null,
      language: null,
      removed_name: null,
      removed_picture: null,
    };
    await this.writeForEach(id, (player) => {
      if (player.erased_at !== null) return [];
      return [
        this.update(player.id).set({ ...blank, name: standIns.player, erased_at: Date.now() }),
        ...this.forgettingAvatar(player),
        ...(["tokens", "links", "pictures", "reports"] as const).map((rows) =>
          query.deleteFrom(rows).where("player_id", "=", player.id),
        ),
        query.deleteFrom("imports").where("merged_into", "=", player.id),
        ...cohostingRemovalQueries(query, player.id),
        ...ownerErasureQueries(query, player.id, standIns.club),
        this.listing(player.id, "player", "mentions"),
      ];
    });
  }

  removeName(playerId: string, standIn: string): Promise<void> {
    return this.writeForEach(playerId, ({ id, name }) => [
      this.update(id).set({ name: standIn, removed_name: name === standIn ? undefined : hashOf(name) }),
      this.listing(id, "name", "mentions"),
    ]);
  }

  removePicture(playerId: string): Promise<void> {
    return this.writeForEach(playerId, ({ id, picture }) => [
      this.update(id).set({ picture: null, removed_picture: picture ? hashOf(picture) : undefined }),
      this.query.deleteFrom("pictures").where("player_id", "=", id),
      this.listing(id, "picture", "mentions"),
    ]);
  }

  unseat(playerId: string): Promise<void> {
    return this.writeForEach(playerId, ({ id }) => [
      ...cohostingRemovalQueries(this.query, id),
      this.listing(id, "seat", "seats"),
    ]);
  }

  /** This id, and any other that the same avatar has in its club. */
  async idsOfPerson(playerId: string): Promise<string[]> {
    const players = await this.query.selectFrom("players").select("id").where(isSamePerson(playerId)).execute();
    return players.map(({ id }) => id);
  }

  removeTableName(code: string): Promise<void> {
    const listing = sql`insert into removals (player_id, table_code, what)
      select owner_id, code, 'table_name' from tables where code = ${code} on conflict do nothing`;
    return this.commits.write([listing.compile(this.query)], code);
  }

  /** The codes of the tables whose logs may hold this player's name or picture. */
  async tablesMentioning(playerId: string): Promise<string[]> {
    const ids = this.query.selectFrom("players").select("id").where(isSamePerson(playerId));
    const mentions = this.query.selectFrom("mentions").select("table_code").distinct().where("player_id", "in", ids);
    return (await mentions.execute()).map(({ table_code }) => table_code);
  }

  async tablesPending(limit: number): Promise<string[]> {
    const rows = await this.due().select("table_code").distinct().limit(limit).execute();
    return rows.map(({ table_code }) => table_code);
  }

  /** What this table has yet to be told. */
  pendingAt(code: string): Promise<DueRemoval[]> {
    return this.due().select(["player_id as playerId", "what"]).where("table_code", "=", code).execute();
  }

  /** For a table that is no longer there. */
  async drop(table_code: string, due: DueRemoval): Promise<void> {
    await this.write(
      table_code,
      removalQueries(this.query, table_code, { kind: "removal_told", ...due, tableRenamed: false }),
    );
  }

  private due() {
    const late = this.query
      .selectFrom("players")
      .innerJoin("mentions", "player_id", "id")
      .select(["player_id", "table_code", sql.lit<Removed>("player").as("what")])
      .where("erased_at", ">", Date.now() - LATE_MENTIONS_WITHIN);
    const listed = this.query.selectFrom("removals").select(["player_id", "table_code", "what"]);
    return this.query.selectFrom(listed.union(late).as("due"));
  }

  /** Only a hash of the key stays, and only under a ban, which erasure would otherwise lift. */
  private forgettingAvatar({ id, home_table, home_club, avatar_key }: PlayerRow): Compilable[] {
    const homeCode = home_club ?? home_table;
    if (homeCode === null || avatar_key === null) return [];
    const players = this.query.updateTable("players");
    const home = home_club === null ? { home_table } : { home_club };
    const hashed = { ...home, avatar_key: bannedKeyOf(homeCode, avatar_key) };
    const banned = sql<boolean>`(banned_at is not null
      or exists (select 1 from ties where player_id = players.id and kind = 'banned')
      or exists (select 1 from club_people where player_id = players.id and role = 'banned'))`;
    const clubsTables = this.query.selectFrom("club_tables").select("table_code").where("club_code", "=", home_club);
    return [
      players
        .set({ home_table: null, home_club: null, avatar_key: null })
        .where((it) => it.or([it("id", "=", id), it.and(hashed)])),
      players.set(hashed).where("id", "=", id).where(banned),
      this.query
        .updateTable("terminals")
        .set({ owner_key: "" })
        .where("table_code", "in", home_club === null ? [homeCode] : clubsTables)
        .where("owner_key", "=", avatar_key),
    ];
  }

  /** One transaction for every player that this person is. */
  private async writeForEach(playerId: string, statementsFor: (player: PlayerRow) => Compilable[]): Promise<void> {
    const players = this.query.selectFrom("players").selectAll().where(isSamePerson(playerId));
    const statements = (await players.orderBy("id").execute()).flatMap(statementsFor);
    if (statements.length > 0) await this.write(playerId, statements);
  }

  private update(id: string) {
    return this.query.updateTable("players").where("id", "=", id).where("erased_at", "is", null);
  }

  private listing(playerId: string, what: Removed, from: "mentions" | "seats"): Compilable {
    const listing = sql`insert into removals (player_id, table_code, what)
      select player_id, table_code, ${sql.lit(what)} from ${sql.table(from)} where player_id = ${playerId}
      on conflict do nothing`;
    return { compile: () => listing.compile(this.query) };
  }

  private write(lockOrder: string, statements: Compilable[]): Promise<void> {
    return this.commits.write(
      statements.map((statement) => statement.compile()),
      lockOrder,
    );
  }
}
