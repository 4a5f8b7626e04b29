import { type Kysely, sql } from "kysely";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";

/** Use is stored no more often than this. */
export const LAST_USED_PRECISION = 60 * 60_000;
const MOST_REMEMBERED = 10_000;

/** When a club, a table or a player was last known to be in use. Indexes are built on this very expression. */
export const LAST_USED = sql<number>`coalesce(touched_at, created_at)`;

/**
 * Stores that a club, a table or a player is in use, before it is used. The cleanup job takes the same row's lock, so either
 * the job sees the new time, or the user finds the row deleted.
 */
export class LastUsed {
  private readonly playersSeenAt = new Map<string, number>();

  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** False if there is no such club. */
  club(code: string): Promise<boolean> {
    return this.markUsed("clubs", "code", code);
  }

  /** False if there is no such table. An unused club takes its tables with it, so its club is marked first. */
  table(code: string): Promise<boolean> {
    return this.markUsed("tables", "code", code, async () => {
      const clubs = this.query.selectFrom("club_tables").select("club_code").where("left_at", "is", null);
      const club = await clubs.where("table_code", "=", code).executeTakeFirst();
      if (club) await this.club(club.club_code);
    });
  }

  /** False if there is no such player. */
  async player(id: string): Promise<boolean> {
    if (Date.now() - (this.playersSeenAt.get(id) ?? 0) < LAST_USED_PRECISION) return true;
    if (!(await this.markUsed("players", "id", id))) return false;
    if (this.playersSeenAt.size >= MOST_REMEMBERED) this.playersSeenAt.clear();
    this.playersSeenAt.set(id, Date.now());
    return true;
  }

  private async markUsed(
    table: "clubs" | "tables" | "players",
    key: "code" | "id",
    value: string,
    beforeMarking?: () => Promise<void>,
  ): Promise<boolean> {
    const itself = sql<boolean>`${sql.ref(key)} = ${value}`;
    const reading = this.query
      .selectFrom(table)
      .select(["played", LAST_USED.as("at")])
      .where(itself);
    const row = await reading.executeTakeFirst();
    if (!row || row.played || Date.now() - row.at < LAST_USED_PRECISION) return row !== undefined;
    await beforeMarking?.();
    const update = this.query.updateTable(table).set({ touched_at: Date.now() }).where(itself);
    // A full disk must not stop anyone from reading, and no cleanup can commit then either.
    await this.commits.write([update.compile()], value).catch(() => {});
    return (await reading.executeTakeFirst()) !== undefined;
  }
}
