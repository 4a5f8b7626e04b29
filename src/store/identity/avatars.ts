import { type Kysely, sql } from "kysely";
import type { Person, Profile, Table } from "../../game/table.ts";
import { unlessConflict } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { hashOf, newId } from "../random-keys.ts";
import type { LastUsed } from "../upkeep/last-used.ts";
import { AvatarMoves, clubOfTable } from "./avatar-moves.ts";

type AvatarHome = Pick<Table, "code" | "clubCode">;

export interface AvatarDetails {
  key: string;
  /** Null if no object has reported it. */
  userName: string | null;
  /** They asked to be prompted by dialogs, even at a table that has a number board. */
  wantsDialogs: boolean;
  /** Their viewer's, or null if no object has reported it. */
  language: string | null;
}

export interface AvatarPlayer extends Required<Profile>, AvatarDetails {
  /** False for a table's own player, even while it waits to be merged into its club's. */
  ofClub: boolean;
  /** By the operator. */
  banned: boolean;
  /** Hashes of the name and the picture that the operator last removed, which the object goes on reporting. */
  removed: (string | null)[];
}

export type AvatarChange = Partial<Pick<AvatarPlayer, "name" | "picture" | "userName" | "wantsDialogs" | "language">>;

export function wasRemoved({ removed }: AvatarPlayer, nameOrPicture: string): boolean {
  return removed.includes(hashOf(nameOrPicture));
}

/** What stays of the key of an avatar that was erased while banned. `code` is its table's or its club's. */
export function bannedKeyOf(code: string, avatarKey: string): string {
  return hashOf(`${code}:${avatarKey}`);
}

/** Players who are avatars. Each belongs to one table or one club, and the same avatar elsewhere is another player. */
export class Avatars {
  readonly moves: AvatarMoves;

  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
    private readonly lastUsed: LastUsed,
  ) {
    this.moves = new AvatarMoves(query, commits);
  }

  /** The table's own player, or else its club's. */
  async find(code: string, avatarKey: string): Promise<AvatarPlayer | undefined> {
    const avatars = this.query.selectFrom("players").selectAll().where("avatar_key", "=", avatarKey);
    const row =
      (await avatars.where("home_table", "=", code).executeTakeFirst()) ??
      (await avatars.where("home_club", "=", clubOfTable(code)).executeTakeFirst());
    if (!row || !(await this.lastUsed.player(row.id))) return undefined;
    const { id, name, picture, banned_at, removed_name, removed_picture } = row;
    return {
      id,
      name,
      picture,
      ofClub: row.home_club !== null,
      banned: banned_at !== null,
      removed: [removed_name, removed_picture],
      ...detailsIn(row),
    };
  }

  /** Who this avatar was at a table or in its club, if it was erased while banned. */
  findErased(home: AvatarHome, avatarKey: string): Promise<{ id: string; bannedAt: number | null }[]> {
    const { code, clubCode } = home;
    const avatars = this.query.selectFrom("players").select(["id", "banned_at as bannedAt"]);
    const homes = [
      { home_table: code, avatar_key: bannedKeyOf(code, avatarKey) },
      ...(clubCode ? [{ home_club: clubCode, avatar_key: bannedKeyOf(clubCode, avatarKey) }] : []),
    ];
    return avatars.where((it) => it.or(homes.map((each) => it.and(each)))).execute();
  }

  /** By the operator. */
  async isBanned(id: string): Promise<boolean> {
    const banned = this.query.selectFrom("players").select("id").where("banned_at", "is not", null);
    return (await banned.where("id", "=", id).executeTakeFirst()) !== undefined;
  }

  /** The player is the club's if the table is in one. */
  create(code: string, avatarKey: string, player: Person, userName?: string): Promise<void> {
    const home_club = clubOfTable(code);
    const home = { home_club, home_table: sql<string | null>`case when ${home_club} is null then ${code} end` };
    const row = { ...player, ...home, created_at: Date.now(), avatar_key: avatarKey, user_name: userName };
    return this.commits.write([this.query.insertInto("players").values(row).compile()]);
  }

  /** Makes the player, with this name, if there is none yet. */
  async playerFor(code: string, avatarKey: string, name: string, userName?: string): Promise<AvatarPlayer> {
    const known = await this.find(code, avatarKey);
    if (known) return known;
    await this.create(code, avatarKey, { id: newId(), name }, userName).catch(unlessConflict);
    return this.playerFor(code, avatarKey, name);
  }

  update(id: string, { userName, wantsDialogs, ...change }: AvatarChange): Promise<void> {
    const wants_dialogs = wantsDialogs === undefined ? undefined : Number(wantsDialogs);
    const update = this.query.updateTable("players").set({ ...change, user_name: userName, wants_dialogs });
    return this.commits.write([update.where("id", "=", id).where("erased_at", "is", null).compile()]);
  }

  /** By player id, for those of these players who are the table's avatars or its club's. */
  async detailsOf({ code, clubCode }: AvatarHome, playerIds: string[]): Promise<Map<string, AvatarDetails>> {
    if (playerIds.length === 0) return new Map();
    const players = this.query.selectFrom("players").selectAll();
    const rows = await players
      .where("id", "in", [...new Set(playerIds)])
      .where("erased_at", "is", null)
      .execute();
    const avatars = rows.filter((row) => row.home_table === code || (clubCode !== null && row.home_club === clubCode));
    return new Map(avatars.map((row) => [row.id, detailsIn(row)]));
  }

  /** The club whose avatars count at a table or a night. */
  async clubOf(kind: "table" | "night", code: string): Promise<string | null> {
    const ofNight = sql<string | null>`(select club_code from nights where code = ${code})`;
    const club = this.query.selectNoFrom((kind === "table" ? clubOfTable(code) : ofNight).as("code"));
    return (await club.executeTakeFirstOrThrow()).code;
  }
}

function detailsIn({ avatar_key, user_name, wants_dialogs, language }: Schema["players"]): AvatarDetails {
  return { key: avatar_key ?? "", userName: user_name, wantsDialogs: wants_dialogs === 1, language };
}
