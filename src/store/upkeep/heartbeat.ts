import { type Kysely, sql } from "kysely";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";

/** The row that shows whether any server was alive. */
export class Heartbeat {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** Notes that a server is alive now. If none was since `aliveSince`, downtime ends now. Gives when it last ended. */
  async beat(now: number, aliveSince: number): Promise<number> {
    const resumed_at = sql<number>`case when beat_at < ${aliveSince} then ${now} else resumed_at end`;
    await this.commits.write([this.query.updateTable("heartbeat").set({ beat_at: now, resumed_at }).compile()]);
    return (await this.query.selectFrom("heartbeat").select("resumed_at").executeTakeFirstOrThrow()).resumed_at;
  }
}
