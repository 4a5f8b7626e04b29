import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Profile } from "../../game/table.ts";
import { unlessConflict } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { currentEdition } from "../logs/leaderboard-projections.ts";
import { newId } from "../random-keys.ts";

type Sql = RawBuilder<unknown>;

/** One avatar, as the player that it has been at a table and the player that it is to be there. */
export interface AvatarMove {
  fromId: string;
  to: Required<Profile>;
}

/** The club that a table is in, or null. */
export function clubOfTable(code: string): RawBuilder<string | null> {
  return sql`(select club_code from club_tables where table_code = ${code} and left_at is null)`;
}

/** Avatars' rows as their table joins or leaves a club. Doing any of it twice changes nothing. */
export class AvatarMoves {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** Makes the club's those of a table's avatars that it does not know, and gives the others, which must be merged. */
  async adopt(code: string, clubCode: string): Promise<AvatarMove[]> {
    const theTables = sql<boolean>`players.home_table = ${code} and players.erased_at is null
      and ${clubOfTable(code)} = ${clubCode}`;
    const avatars = await this.query
      .selectFrom("players")
      .leftJoin("players as known", (join) =>
        join.on("known.home_club", "=", clubCode).onRef("known.avatar_key", "=", "players.avatar_key"),
      )
      .select(["players.id as fromId", "known.id", "known.name", "known.picture"])
      .where(theTables)
      .execute();
    const moves = avatars.flatMap(({ fromId, id, name, picture }) =>
      id === null || name === null ? [] : [{ fromId, to: { id, name, picture } }],
    );
    if (moves.length === avatars.length) return moves;

    const adopting = sql`update players set home_club = ${clubCode}, home_table = null where ${theTables} and not exists
      (select 1 from players as known where known.home_club = ${clubCode} and known.avatar_key = players.avatar_key)`;
    await this.write(code, [adopting]).catch(unlessConflict);
    // Another of the club's tables may have brought the same avatar meanwhile.
    return this.adopt(code, clubCode);
  }

  /** All that the table's player has goes to the club's. Its row stays, since the table's log names it. */
  merge(code: string, { fromId, to: { id: toId } }: AvatarMove): Promise<void> {
    const kept = ["banned_at", "picture", "user_name", "wants_dialogs", "language", "removed_name", "removed_picture"];
    const orTheirs = (name: string): Sql =>
      sql`${sql.ref(name)} = coalesce(${sql.ref(name)}, (select ${sql.ref(name)} from players where id = ${fromId}))`;
    return this.write(code, [
      // First, so that its lock makes two servers take turns.
      sql`update players set merged_into = ${toId}, home_table = null, avatar_key = null where id = ${fromId}`,
      sql`update players set ${sql.join(kept.map(orTheirs))} where id = ${toId} and erased_at is null`,
      sql`update players set ${sql.join(kept.map((name) => sql`${sql.ref(name)} = null`))} where id = ${fromId}`,
      ...["tokens", "links", "pictures"].map(
        (rows) => sql`update ${sql.table(rows)} set player_id = ${toId} where player_id = ${fromId}`,
      ),
      sql`insert into club_standings (club_code, season, player_id, wins, losses, nights_won)
        select club_code, season, ${toId}, wins, losses, nights_won from club_standings where player_id = ${fromId}
        on conflict (club_code, season, player_id) do update set ${added("club_standings", "wins", "losses", "nights_won")}`,
      sql`delete from club_standings where player_id = ${fromId}`,
      ...movingResults(code, fromId, toId),
    ]);
  }

  /**
   * Gives an in-world table that has left a club a player of its own for each of the club's avatars who has a record
   * there or is among `namedIds`. The record goes with it.
   */
  async split(code: string, clubCode: string, namedIds: string[]): Promise<AvatarMove[]> {
    const avatars = await this.query
      .selectFrom("players")
      .select(["id", "avatar_key"])
      .where("home_club", "=", clubCode)
      .where("erased_at", "is", null)
      .where(sql<boolean>`exists (select 1 from terminals where table_code = ${code})`)
      .where(sql<boolean>`${clubOfTable(code)} is distinct from ${clubCode}`)
      .where(sql<boolean>`(id in (${sql.join(namedIds)})
        or exists (select 1 from standings where table_code = ${code} and player_id = players.id)
        or exists (select 1 from ties where table_code = ${code} and player_id = players.id and kind = 'played'))`)
      .execute();
    return (await Promise.all(avatars.map(({ id, avatar_key }) => this.splitOne(code, id, avatar_key ?? "")))).flat();
  }

  /** The club's avatars that some browser is signed in as. */
  async signedIn(clubCode: string): Promise<string[]> {
    const avatars = this.query.selectFrom("players").innerJoin("tokens", "player_id", "id").select("id").distinct();
    return (await avatars.where("home_club", "=", clubCode).execute()).map(({ id }) => id);
  }

  private async splitOne(code: string, fromId: string, key: string): Promise<AvatarMove[]> {
    const copied = sql`name, avatar_key, user_name, wants_dialogs, language, banned_at, removed_name, removed_picture`;
    await this.write(code, [
      sql`insert into players (id, created_at, home_table, ${copied})
        select ${newId()}, cast(${Date.now()} as bigint), ${code}, ${copied} from players
          where id = ${fromId} and erased_at is null
        on conflict do nothing`,
    ]);
    const players = this.query.selectFrom("players").select(["id", "name", "picture"]);
    const to = await players.where((it) => it.and({ home_table: code, avatar_key: key })).executeTakeFirst();
    if (!to) return [];
    const lock = sql`update players set name = name where id = ${to.id}`;
    await this.write(code, [lock, ...movingResults(code, fromId, to.id)]);
    return [{ fromId, to }];
  }

  private write(code: string, statements: Sql[]): Promise<void> {
    return this.commits.write(
      statements.map((statement) => statement.compile(this.query)),
      code,
    );
  }
}

/** A player's leaderboard row, tally and ownership at one table. */
function movingResults(code: string, fromId: string, toId: string): Sql[] {
  const theirs = sql`table_code = ${code} and player_id = ${fromId}`;
  const edition = currentEdition(code);
  return [
    sql`delete from standings where table_code = ${code} and player_id = ${toId} and edition <> ${edition}`,
    sql`insert into standings (table_code, player_id, wins, losses, edition)
      select table_code, ${toId}, wins, losses, edition from standings where ${theirs} and edition = ${edition}
      on conflict (table_code, player_id) do update set ${added("standings", "wins", "losses")}`,
    sql`delete from standings where ${theirs}`,
    sql`update imports set merged_into = ${toId} where table_code = ${code} and merged_into = ${fromId}`,
    sql`insert into ties (player_id, table_code, kind, games, wins, played_at)
      select ${toId}, table_code, kind, games, wins, played_at from ties where ${theirs} and kind = 'played'
      on conflict (player_id, table_code, kind) do update set ${added("ties", "games", "wins")},
        played_at = coalesce(ties.played_at, excluded.played_at)`,
    sql`delete from ties where ${theirs} and kind = 'played'`,
    sql`update tables set owner_id = ${toId} where code = ${code} and owner_id = ${fromId}`,
    sql`insert into mentions (player_id, table_code) values (${toId}, ${code}) on conflict do nothing`,
  ];
}

function added(table: string, ...columns: string[]): Sql {
  return sql.join(
    columns.map((name) => sql`${sql.ref(name)} = ${sql.ref(`${table}.${name}`)} + ${sql.ref(`excluded.${name}`)}`),
  );
}
