import { type Compilable, type Kysely, sql } from "kysely";
import type { Profile } from "../../game/table.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { bannedKeyOf } from "./avatars.ts";
import { hashOf } from "./players.ts";

/** A request that was under way at an erasure may name the player at one more table, but not later than this. */
const LATE_MENTIONS_WITHIN = 10 * 60_000;

export type Removed = Schema["removals"]["what"];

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

  /** The player's row stays, with only `standIn` in it, since results and seats refer to its id. */
  async erasePlayer(id: string, standIn: string): Promise<void> {
    const { query } = this;
    const player = await query.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
    if (!player || player.erased_at !== null) return;
    const blank = { picture: null, user_name: null, wants_dialogs: null, removed_name: null, removed_picture: null };
    await this.write(id, [
      this.update(id).set({ ...blank, name: standIn, erased_at: Date.now() }),
      ...this.forgettingAvatar(player),
      ...(["tokens", "links", "pictures", "reports"] as const).map((rows) =>
        query.deleteFrom(rows).where("player_id", "=", id),
      ),
      query.deleteFrom("imports").where("merged_into", "=", id),
      this.listing(id, "player", "mentions"),
    ]);
  }

  removeName({ id, name }: Profile, standIn: string): Promise<void> {
    const removed_name = name === standIn ? undefined : hashOf(name);
    return this.write(id, [this.update(id).set({ name: standIn, removed_name }), this.listing(id, "name", "mentions")]);
  }

  removePicture({ id, picture }: Profile): Promise<void> {
    return this.write(id, [
      this.update(id).set({ picture: null, removed_picture: picture ? hashOf(picture) : undefined }),
      this.query.deleteFrom("pictures").where("player_id", "=", id),
      this.listing(id, "picture", "mentions"),
    ]);
  }

  unseat(id: string): Promise<void> {
    return this.write(id, [this.listing(id, "seat", "seats")]);
  }

  removeTableName(code: string): Promise<void> {
    const listing = sql`insert into removals (player_id, table_code, what)
      select owner_id, code, 'table_name' from tables where code = ${code} on conflict do nothing`;
    return this.commits.write([listing.compile(this.query)], code);
  }

  /** The codes of the tables whose logs may hold this player's name or picture. */
  async tablesMentioning(playerId: string): Promise<string[]> {
    const mentions = this.query.selectFrom("mentions").select("table_code").where("player_id", "=", playerId);
    return (await mentions.execute()).map(({ table_code }) => table_code);
  }

  async tablesPending(limit: number): Promise<string[]> {
    const rows = await this.due().select("table_code").distinct().limit(limit).execute();
    return rows.map(({ table_code }) => table_code);
  }

  /** What this table has yet to be told. */
  dueAt(code: string): Promise<DueRemoval[]> {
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
  private forgettingAvatar({ id, home_table, avatar_key }: Pick<Schema["players"], AvatarColumn>): Compilable[] {
    if (home_table === null || avatar_key === null) return [];
    const players = this.query.updateTable("players");
    const hashed = { home_table, avatar_key: bannedKeyOf(home_table, avatar_key) };
    const banned = sql<boolean>`(banned_at is not null
      or exists (select 1 from ties where player_id = players.id and kind = 'banned'))`;
    return [
      players.set({ home_table: null, avatar_key: null }).where((it) => it.or([it("id", "=", id), it.and(hashed)])),
      players.set(hashed).where("id", "=", id).where(banned),
      this.query
        .updateTable("terminals")
        .set({ owner_key: "" })
        .where((it) => it.and({ table_code: home_table, owner_key: avatar_key })),
    ];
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

type AvatarColumn = "id" | "home_table" | "avatar_key";
