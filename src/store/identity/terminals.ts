import type { Kysely, Updateable } from "kysely";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { hashOf, newToken } from "../random-keys.ts";

export type Terminal = Schema["terminals"];

/** Which in-world object drives which table. An ordinary poll only reads this. */
export class Terminals {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** Gives the object's token. Only its hash is kept. */
  async create(table_code: string, object_key: string, owner_key: string): Promise<string> {
    const token = newToken();
    const row = { token_hash: hashOf(token), table_code, object_key, owner_key, challenged_at: 0, answered_at: 0 };
    await this.commits.write([this.query.insertInto("terminals").values(row).compile()]);
    return token;
  }

  withToken(token: string): Promise<Terminal | undefined> {
    return this.query.selectFrom("terminals").selectAll().where("token_hash", "=", hashOf(token)).executeTakeFirst();
  }

  /** The object has called with its token, so the cleanup job keeps its table. */
  markCalled(token: string): Promise<void> {
    return this.update(token, { called_at: Date.now() });
  }

  /** Another object has turned up with this token. */
  challenge(token: string, at: number): Promise<void> {
    return this.update(token, { challenged_at: at });
  }

  /** The object that holds the table has called since the challenge. */
  answer(token: string, challengedAt: number): Promise<void> {
    return this.update(token, { answered_at: challengedAt });
  }

  /** Succeeds only if nobody has answered since the claim. Taking over is itself an answer to every other claim. */
  async takeOver(token: string, object_key: string, claimedAt: number): Promise<boolean> {
    await this.update(token, { object_key, answered_at: Date.now() }, claimedAt);
    return (await this.withToken(token))?.object_key === object_key;
  }

  private update(
    token: string,
    change: Updateable<Terminal>,
    unansweredSince = Number.MAX_SAFE_INTEGER,
  ): Promise<void> {
    const terminal = this.query.updateTable("terminals").set(change).where("token_hash", "=", hashOf(token));
    return this.commits.write([terminal.where("answered_at", "<", unansweredSince).compile()]);
  }
}
