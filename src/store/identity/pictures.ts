import { createHash } from "node:crypto";
import type { Kysely } from "kysely";
import type { Statement } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";

const ID_LENGTH = 22;

export interface Picture {
  mediaType: string;
  bytes: Uint8Array;
}

/** Profile pictures, at most one for each player. */
export class Pictures {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** The same upload always gets the same id, so one that a host has taken down stays down. */
  async set(playerId: string, { mediaType, bytes }: Picture): Promise<string> {
    const id = createHash("sha256").update(`${playerId}:`).update(bytes).digest("base64url").slice(0, ID_LENGTH);
    const row = { id, player_id: playerId, media_type: mediaType, bytes };
    await this.commits.write([
      ...this.replacing(playerId, id),
      this.query.insertInto("pictures").values(row).compile(),
      // An upload that was under way when its player was erased.
      this.query
        .deleteFrom("pictures")
        .where("id", "=", id)
        .where((it) =>
          it.not(
            it.exists(it.selectFrom("players").select("id").where("id", "=", playerId).where("erased_at", "is", null)),
          ),
        )
        .compile(),
    ]);
    return id;
  }

  remove(playerId: string): Promise<void> {
    return this.commits.write(this.replacing(playerId, null));
  }

  withId(id: string): Promise<Picture | undefined> {
    const pictures = this.query.selectFrom("pictures").select(["media_type as mediaType", "bytes"]);
    return pictures.where("id", "=", id).executeTakeFirst();
  }

  /** The player's row comes first: its lock makes two uploads on two servers take turns. */
  private replacing(playerId: string, picture: string | null): Statement[] {
    return [
      this.query
        .updateTable("players")
        .set({ picture })
        .where("id", "=", playerId)
        .where("erased_at", "is", null)
        .compile(),
      this.query.deleteFrom("pictures").where("player_id", "=", playerId).compile(),
    ];
  }
}
