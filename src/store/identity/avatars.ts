import type { Kysely } from "kysely";
import type { Person, Profile } from "../../game/table.ts";
import { Conflict } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { newId } from "../random-keys.ts";
import type { LastUsed } from "../upkeep/last-used.ts";

/** Players who are avatars. Each belongs to one table, and the same avatar elsewhere is another player. */
export class Avatars {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
    private readonly lastUsed: LastUsed,
  ) {}

  async find(code: string, avatarKey: string): Promise<Required<Profile> | undefined> {
    const avatars = this.query.selectFrom("players").select(["id", "name", "picture"]).where("home_table", "=", code);
    const avatar = await avatars.where("avatar_key", "=", avatarKey).executeTakeFirst();
    return avatar && (await this.lastUsed.player(avatar.id)) ? avatar : undefined;
  }

  create(code: string, avatarKey: string, player: Person): Promise<void> {
    const row = { ...player, created_at: Date.now(), home_table: code, avatar_key: avatarKey };
    return this.commits.write([this.query.insertInto("players").values(row).compile()]);
  }

  /** Makes the player, with this name, if there is none yet. */
  async playerFor(code: string, avatarKey: string, name: string): Promise<Required<Profile>> {
    const known = await this.find(code, avatarKey);
    if (known) return known;
    await this.create(code, avatarKey, { id: newId(), name }).catch((error) => {
      if (!(error instanceof Conflict)) throw error;
    });
    return this.playerFor(code, avatarKey, name);
  }

  update(id: string, change: Partial<Omit<Profile, "id">>): Promise<void> {
    return this.commits.write([this.query.updateTable("players").set(change).where("id", "=", id).compile()]);
  }

  /** Avatar keys by player id, for those of these players who are avatars. */
  async keysOf(code: string, playerIds: string[]): Promise<Map<string, string>> {
    if (playerIds.length === 0) return new Map();
    const players = this.query.selectFrom("players").select(["id", "avatar_key", "home_table"]);
    const rows = await players.where("id", "in", [...new Set(playerIds)]).execute();
    return new Map(
      rows.flatMap((row) => (row.home_table === code && row.avatar_key ? [[row.id, row.avatar_key]] : [])),
    );
  }
}
