import { type Kysely, sql } from "kysely";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";

/** The row that shows whether any server was alive. */
export class Heartbeat {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /**
   * Stores that a server is alive now, and gives when downtime last ended. It ends now if the last beat is more than
   * `longestGap` away, in either direction: a clock that is set back leaves the last beat in the future.
   */
  async beat(now: number, longestGap: number): Promise<number> {
    const resumed_at = sql<number>`case when abs(beat_at - ${now}) > ${longestGap} then ${now} else resumed_at end`;
    await this.commits.write([this.query.updateTable("heartbeat").set({ beat_at: now, resumed_at }).compile()]);
    return (await this.query.selectFrom("heartbeat").select("resumed_at").executeTakeFirstOrThrow()).resumed_at;
  }
}
