import { leaderboardRefusals } from "../messages/en/leaderboard-imports.ts";
import { type Refusal, refusalsFrom } from "../protocol/refusal.ts";
import type { Leaderboards } from "../store/logs/leaderboards.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import { checkTotal, sum } from "./import-plan.ts";
import type { ImportRequest, JobResult } from "./jobs.ts";
import type { LeaderboardWorker } from "./worker.ts";

const refuse = refusalsFrom(leaderboardRefusals);

/** Imports, merges and removes the rows of one table's leaderboard. */
export class LeaderboardTransfers {
  constructor(
    private readonly table: LiveTable,
    private readonly leaderboards: Leaderboards,
    private readonly worker: LeaderboardWorker,
  ) {}

  preview(request: ImportRequest): Promise<JobResult | Refusal> {
    return this.worker.run({ kind: "plan", code: this.table.state.code, ...request });
  }

  /** `charge` is told about how many bytes the import will store, and may refuse it. */
  async import(request: ImportRequest, charge: (bytes: number) => Refusal | undefined): Promise<JobResult | Refusal> {
    const { table } = this;
    // The table plays on while the import is planned. It waits only if the plan has to be made again.
    let plannedAt = table.state.leaderboardSeq;
    let plan = await this.preview(request);
    if ("code" in plan) return plan;
    const refusal =
      charge(plan.change?.bytes ?? 0) ??
      (await table.changeProjections(async () => {
        if (plannedAt !== table.state.leaderboardSeq) {
          plannedAt = table.state.leaderboardSeq;
          plan = await this.preview(request);
        }
        if ("code" in plan) return plan;
        return { fact: { type: "leaderboard_changed", how: "imported" }, projections: plan.change?.projections ?? [] };
      }));
    if (refusal) return refusal;
    // It is committed, so this must not fail it. The backlog is tried again, and reports its own errors.
    await this.leaderboards.backlog.applyImports(table.state.code).catch(() => {});
    return plan;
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
}
