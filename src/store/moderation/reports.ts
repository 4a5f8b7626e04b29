import type { Kysely } from "kysely";
import { REPORT_DAYS } from "../../protocol/retention.ts";
import type { Page, Report } from "../../protocol/schemas/operator.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { hashOf } from "../random-keys.ts";
import type { Directory } from "./directory.ts";
import { firstPage, olderThan, PAGE_ROWS } from "./paging.ts";

export const MOST_REPORTS = 5000;
export const REPORTS_KEPT_FOR = REPORT_DAYS * 24 * 60 * 60_000;

type Row = Schema["reports"];

/** Names and pictures that someone has reported. Nothing is kept about the sender. */
export class Reports {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
    private readonly directory: Directory,
  ) {}

  /** The same thing reported again only counts up. False if it is new and there is no room. */
  add(report: Pick<Row, "about" | "player_id" | "table_code" | "shown">): Promise<boolean> {
    const subject = report.about === "table_name" ? report.table_code : report.player_id;
    return this.addOrCount(hashOf(`${report.about}:${subject}:${report.shown}`), { ...report, club_code: null });
  }

  /** It is stored as a name that is no player's and at no table. */
  addClubName(club_code: string, shown: string): Promise<boolean> {
    const report = { about: "name", player_id: "", table_code: "", club_code, shown } as const;
    return this.addOrCount(hashOf(`club_name:${club_code}:${shown}`), report);
  }

  withId(id: string): Promise<Row | undefined> {
    return this.query.selectFrom("reports").selectAll().where("id", "=", id).executeTakeFirst();
  }

  async count(): Promise<number> {
    const counting = this.query.selectFrom("reports").select(({ fn }) => fn.countAll().as("count"));
    return Number((await counting.executeTakeFirstOrThrow()).count);
  }

  async page(after: string | undefined): Promise<Page<Report>> {
    const found = await this.query
      .selectFrom("reports")
      .selectAll()
      .where(olderThan(after, "reported_at", "id"))
      .orderBy("reported_at", "desc")
      .orderBy("id", "desc")
      .limit(PAGE_ROWS + 1)
      .execute();
    const { rows, next } = firstPage(found, ({ reported_at, id }) => `${reported_at}.${id}`);
    const reports = rows.map(async ({ player_id, table_code, club_code, reported_at: reportedAt, ...report }) => ({
      ...report,
      reportedAt,
      player: (await this.directory.player(player_id)) ?? null,
      table: (await this.directory.table(table_code)) ?? null,
      club: (club_code !== null && (await this.directory.club(club_code))) || null,
    }));
    return { rows: await Promise.all(reports), next };
  }

  /** Deletes the reports that have all of these values. */
  remove(like: Partial<Row>): Promise<void> {
    const matching = this.query.deleteFrom("reports").where((it) => it.and(like));
    return this.commits.write([matching.compile()]);
  }

  removeOld(now: number): Promise<void> {
    const old = this.query.deleteFrom("reports").where("reported_at", "<", now - REPORTS_KEPT_FOR);
    return this.commits.write([old.compile()]);
  }

  private async addOrCount(id: string, report: Omit<Row, "id" | "times" | "reported_at">): Promise<boolean> {
    if (!(await this.withId(id)) && (await this.count()) >= MOST_REPORTS) return false;
    const insert = this.query
      .insertInto("reports")
      .values({ ...report, id, times: 1, reported_at: Date.now() })
      .onConflict((conflict) => conflict.column("id").doUpdateSet((it) => ({ times: it("reports.times", "+", 1) })));
    await this.commits.write([insert.compile()], id);
    return true;
  }
}
