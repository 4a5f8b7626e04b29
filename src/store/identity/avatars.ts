import type { Kysely } from "kysely";
import type { Person, Profile } from "../../game/table.ts";
import { Conflict } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { newId } from "../random-keys.ts";
import type { LastUsed } from "../upkeep/last-used.ts";
import { hashOf } from "./players.ts";

export interface AvatarDetails {
  key: string;
  /** Null if no object has reported it. */
  userName: string | null;
  /** They asked to be prompted by dialogs, even at a table that has a number board. */
  wantsDialogs: boolean;
}

export interface AvatarPlayer extends Required<Profile>, AvatarDetails {
  /** By the operator. */
  banned: boolean;
  /** Hashes of the name and the picture that the operator last removed, which the object goes on reporting. */
  removed: (string | null)[];
}

export type AvatarChange = Partial<Pick<AvatarPlayer, "name" | "picture" | "userName" | "wantsDialogs">>;

export function wasRemoved({ removed }: AvatarPlayer, nameOrPicture: string): boolean {
  return removed.includes(hashOf(nameOrPicture));
}

/** What stays of the key of an avatar that was erased while banned. */
export function bannedKeyOf(code: string, avatarKey: string): string {
  return hashOf(`${code}:${avatarKey}`);
}

/** Players who are avatars. Each belongs to one table, and the same avatar elsewhere is another player. */
export class Avatars {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
    private readonly lastUsed: LastUsed,
  ) {}

  async find(code: string, avatarKey: string): Promise<AvatarPlayer | undefined> {
    const avatars = this.query.selectFrom("players").selectAll().where("home_table", "=", code);
    const row = await avatars.where("avatar_key", "=", avatarKey).executeTakeFirst();
    if (!row || !(await this.lastUsed.player(row.id))) return undefined;
    const { id, name, picture, banned_at, removed_name, removed_picture } = row;
    return {
      id,
      name,
      picture,
      banned: banned_at !== null,
      removed: [removed_name, removed_picture],
      ...detailsIn(row),
    };
  }

  /** Who this avatar was, if it was erased while banned. */
  findErased(code: string, avatarKey: string): Promise<{ id: string; bannedAt: number | null } | undefined> {
    const avatars = this.query.selectFrom("players").select(["id", "banned_at as bannedAt"]);
    return avatars
      .where((it) => it.and({ home_table: code, avatar_key: bannedKeyOf(code, avatarKey) }))
      .executeTakeFirst();
  }

  create(code: string, avatarKey: string, player: Person, userName?: string): Promise<void> {
    const row = { ...player, created_at: Date.now(), home_table: code, avatar_key: avatarKey, user_name: userName };
    return this.commits.write([this.query.insertInto("players").values(row).compile()]);
  }

  /** Makes the player, with this name, if there is none yet. */
  async playerFor(code: string, avatarKey: string, name: string, userName?: string): Promise<AvatarPlayer> {
    const known = await this.find(code, avatarKey);
    if (known) return known;
    await this.create(code, avatarKey, { id: newId(), name }, userName).catch((error) => {
      if (!(error instanceof Conflict)) throw error;
    });
    return this.playerFor(code, avatarKey, name);
  }

  update(id: string, { name, picture, userName, wantsDialogs }: AvatarChange): Promise<void> {
    const wants_dialogs = wantsDialogs === undefined ? undefined : Number(wantsDialogs);
    const update = this.query.updateTable("players").set({ name, picture, user_name: userName, wants_dialogs });
    return this.commits.write([update.where("id", "=", id).where("erased_at", "is", null).compile()]);
  }

  /** By player id, for those of these players who are avatars. */
  async detailsOf(code: string, playerIds: string[]): Promise<Map<string, AvatarDetails>> {
    if (playerIds.length === 0) return new Map();
    const players = this.query.selectFrom("players").selectAll();
    const rows = await players
      .where("id", "in", [...new Set(playerIds)])
      .where("erased_at", "is", null)
      .execute();
    return new Map(rows.filter((row) => row.home_table === code).map((row) => [row.id, detailsIn(row)]));
  }
}

function detailsIn({ avatar_key, user_name, wants_dialogs }: Schema["players"]): AvatarDetails {
  return { key: avatar_key ?? "", userName: user_name, wantsDialogs: wants_dialogs === 1 };
}
