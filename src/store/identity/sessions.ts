import type { Kysely } from "kysely";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { hashOf } from "../random-keys.ts";

/** A session is one token: a browser or a program that is signed in. Each `tokens` here holds at least one. */
export class Sessions {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  async countOthers(playerId: string, tokens: string[]): Promise<number> {
    const { count } = await this.query
      .selectFrom("tokens")
      .select(({ fn }) => fn.countAll().as("count"))
      .where("player_id", "=", playerId)
      .where("hash", "not in", tokens.map(hashOf))
      .executeTakeFirstOrThrow();
    return Number(count);
  }

  end(tokens: string[]): Promise<void> {
    return this.commits.write([this.query.deleteFrom("tokens").where("hash", "in", tokens.map(hashOf)).compile()]);
  }

  /** Device links go too, or a device could have kept one to come back with. */
  endOthers(playerId: string, tokens: string[]): Promise<void> {
    const links = this.query.deleteFrom("links").where("player_id", "=", playerId).where("kind", "=", "device");
    const theirs = this.query.deleteFrom("tokens").where("player_id", "=", playerId);
    return this.commits.write([links.compile(), theirs.where("hash", "not in", tokens.map(hashOf)).compile()]);
  }
}
