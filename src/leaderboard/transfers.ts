import type { Refusal } from "../protocol/refusal.ts";
import { refuseInWords } from "../protocol/refusal.ts";
import type { ImportAnswer } from "../protocol/schemas/leaderboards.ts";
import type { Leaderboards } from "../store/logs/leaderboards.ts";
import type { Projection } from "../store/logs/projections.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { FileRow } from "./files/row.ts";
import { type ImportPlan, overLimit, planImport, sum } from "./import-plan.ts";

/** An entry's statements are spread into one call, which takes only so many arguments. */
const ROWS_AN_ENTRY = 1000;

/** Moves records into and out of one table's leaderboard. */
export class OldRecords {
  constructor(
    private readonly table: LiveTable,
    private readonly leaderboards: Leaderboards,
  ) {}

  async export(): Promise<Required<FileRow>[]> {
    const { code } = this.table.state;
    const [board, rows] = await Promise.all([this.leaderboards.edition(code), this.leaderboards.all(code)]);
    return rows.map(({ name, wins, losses, playerId }) => ({ name, wins, losses, id: playerId, board }));
  }

  async preview(file: FileRow[], withBots: boolean): Promise<ImportAnswer | Refusal> {
    const plan = await this.plan(file, withBots);
    return "code" in plan ? plan : { rows: plan.rows, changes: plan.changes };
  }

  async import(file: FileRow[], withBots: boolean): Promise<ImportAnswer | Refusal> {
    let answer: ImportAnswer = { rows: [], changes: [] };
    const refusal = await this.table.changeProjections(async () => {
      const plan = await this.plan(file, withBots);
      if ("code" in plan) return plan;
      answer = { rows: plan.rows, changes: plan.changes };
      const projections: Projection[] = [];
      for (let from = 0; from < plan.writes.length; from += ROWS_AN_ENTRY) {
        projections.push({ kind: "imported", rows: plan.writes.slice(from, from + ROWS_AN_ENTRY) });
      }
      return { fact: { type: "leaderboard_changed", how: "imported" }, projections };
    });
    return refusal ?? answer;
  }

  merge(importedId: string, playerId: string): Promise<Refusal | undefined> {
    return this.table.changeProjections(async () => {
      const { code, seats } = this.table.state;
      const [record, standing] = await Promise.all([
        this.leaderboards.row(code, importedId),
        this.leaderboards.row(code, playerId),
      ]);
      if (!record?.imported)
        return refuseInWords("not_found", "That is not an imported row. It may be merged already.");
      const player = standing?.imported
        ? undefined
        : (standing ?? seats.find(({ id, bot }) => id === playerId && !bot));
      if (!player) return refuseInWords("not_found", "Merge into a real player who is seated or on the leaderboard.");
      const { wins, losses } = record;
      return (
        overLimit(player.name, standing ? sum(standing, record) : record) ?? {
          fact: { type: "leaderboard_changed", how: "merged" },
          projections: [{ kind: "merged", importedId, playerId, wins, losses }],
        }
      );
    });
  }

  private async plan(file: FileRow[], withBots: boolean): Promise<ImportPlan | Refusal> {
    const { code } = this.table.state;
    const [board, rows, imports] = await Promise.all([
      this.leaderboards.edition(code),
      this.leaderboards.all(code),
      this.leaderboards.imports(code),
    ]);
    return planImport(file, { board, rows, imports }, withBots);
  }
}
