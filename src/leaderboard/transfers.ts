import { leaderboardRefusals } from "../messages/en/leaderboard-imports.ts";
import { type Refusal, refusalsFrom } from "../protocol/refusal.ts";
import type { ImportAnswer } from "../protocol/schemas/leaderboards.ts";
import type { Leaderboards } from "../store/logs/leaderboards.ts";
import type { Projection } from "../store/logs/projections.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { ExportedRow, FileRow } from "./files/row.ts";
import { checkTotal, type ImportChoices, type ImportPlan, planImport, sum } from "./import-plan.ts";

const refuse = refusalsFrom(leaderboardRefusals);

/** A projection's statements are spread into one call, which takes only so many arguments. */
const ROWS_PER_PROJECTION = 1000;

/** Imports, merges, removes and exports the rows of one table's leaderboard. */
export class LeaderboardTransfers {
  constructor(
    private readonly table: LiveTable,
    private readonly leaderboards: Leaderboards,
  ) {}

  async export(): Promise<ExportedRow[]> {
    const { code } = this.table.state;
    const [board, rows] = await Promise.all([this.leaderboards.edition(code), this.leaderboards.all(code)]);
    return rows.map(({ name, wins, losses, playerId }) => ({ name, wins, losses, id: playerId, board }));
  }

  async preview(file: FileRow[], choices: ImportChoices): Promise<ImportAnswer | Refusal> {
    const plan = await this.plan(file, choices);
    return "code" in plan ? plan : { rows: plan.rows, changes: plan.changes };
  }

  async import(file: FileRow[], choices: ImportChoices): Promise<ImportAnswer | Refusal> {
    let answer: ImportAnswer = { rows: [], changes: [] };
    const refusal = await this.table.changeProjections(async () => {
      const plan = await this.plan(file, choices);
      if ("code" in plan) return plan;
      answer = { rows: plan.rows, changes: plan.changes };
      const projections: Projection[] = [];
      for (let from = 0; from < plan.writes.length; from += ROWS_PER_PROJECTION) {
        projections.push({ kind: "imported", rows: plan.writes.slice(from, from + ROWS_PER_PROJECTION) });
      }
      return { fact: { type: "leaderboard_changed", how: "imported" }, projections };
    });
    return refusal ?? answer;
  }

  merge(importedId: string, playerId: string): Promise<Refusal | undefined> {
    return this.table.changeProjections(async () => {
      const { code, seats } = this.table.state;
      const [source, target] = await Promise.all([
        this.leaderboards.row(code, importedId),
        this.leaderboards.row(code, playerId),
      ]);
      if (!source?.imported) return refuse("not_found", "not_imported_row");
      const player = target?.imported ? undefined : (target ?? seats.find(({ id, bot }) => id === playerId && !bot));
      if (!player) return refuse("not_found", "no_player_to_merge_into");
      const { wins, losses } = source;
      return (
        checkTotal(player.name, target ? sum(target, source) : source) ?? {
          fact: { type: "leaderboard_changed", how: "merged" },
          projections: [{ kind: "merged", importedId, playerId, wins, losses }],
        }
      );
    });
  }

  remove(playerId: string): Promise<Refusal | undefined> {
    return this.table.changeProjections(async () => {
      if (!(await this.leaderboards.row(this.table.state.code, playerId)))
        return refuse("not_found", "no_row_to_remove");
      return { fact: { type: "leaderboard_edited", how: "removed" }, projections: [{ kind: "row_removed", playerId }] };
    });
  }

  private async plan(file: FileRow[], choices: ImportChoices): Promise<ImportPlan | Refusal> {
    const { code } = this.table.state;
    const [board, rows, imports] = await Promise.all([
      this.leaderboards.edition(code),
      this.leaderboards.all(code),
      this.leaderboards.imports(code),
    ]);
    return planImport(file, { board, rows, imports }, choices);
  }
}
