import type { Kysely } from "kysely";
import { Conflict, type Statement } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { hashOf, newToken } from "../random-keys.ts";

export const OPERATOR_LINK_MINUTES = 15;
export const OPERATOR_SESSION_HOURS = 12;

type Kind = Schema["operator_keys"]["kind"];

/** The operator's one-time links, and the sessions that they begin. Only hashes are kept. */
export class OperatorKeys {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** Gives the link's secret. */
  async createLink(): Promise<string> {
    const secret = newToken();
    await this.commits.write([
      this.query.deleteFrom("operator_keys").where("expires_at", "<", Date.now()).compile(),
      this.inserting(hashOf(secret), "link", OPERATOR_LINK_MINUTES),
    ]);
    return secret;
  }

  /** Spends the link and gives a session's token, or undefined if the link does not work. */
  async claim(secret: string): Promise<string | undefined> {
    if (!(await this.isValid(secret, "link"))) return undefined;
    const token = newToken();
    try {
      await this.commits.write([
        // This row can be stored only once, so of two claims only one commits. It outlasts the link.
        this.inserting(`spent:${hashOf(secret)}`, "spent", OPERATOR_SESSION_HOURS * 60),
        this.deleting(secret),
        this.inserting(hashOf(token), "session", OPERATOR_SESSION_HOURS * 60),
      ]);
    } catch (error) {
      if (error instanceof Conflict) return undefined;
      throw error;
    }
    return token;
  }

  isSession(token: string): Promise<boolean> {
    return this.isValid(token, "session");
  }

  endSession(token: string): Promise<void> {
    return this.commits.write([this.deleting(token)]);
  }

  /** Ends every session, and revokes every link. */
  revokeAll(): Promise<void> {
    return this.commits.write([this.query.deleteFrom("operator_keys").compile()]);
  }

  private async isValid(secret: string, kind: Kind): Promise<boolean> {
    const keys = this.query.selectFrom("operator_keys").selectAll();
    const key = await keys.where("hash", "=", hashOf(secret)).executeTakeFirst();
    return key?.kind === kind && key.expires_at > Date.now();
  }

  private inserting(hash: string, kind: Kind, minutes: number): Statement {
    const row = { hash, kind, expires_at: Date.now() + minutes * 60_000 };
    return this.query.insertInto("operator_keys").values(row).compile();
  }

  private deleting(secret: string): Statement {
    return this.query.deleteFrom("operator_keys").where("hash", "=", hashOf(secret)).compile();
  }
}
