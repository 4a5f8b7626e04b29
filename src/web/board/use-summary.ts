import type { OddsHistory } from "../../protocol/schemas/past-games.ts";
import { gameSummaryOf } from "../../protocol/text/game-summary.ts";
import type { TableView } from "../../protocol/view.ts";
import { shortLabels } from "../table/display/Name.tsx";
import { useGameFile, useShownRecord } from "../table/ending/use-ending.ts";

/** How the game went, in a line or two. Empty except at its end. */
export function useSummary(view: TableView): string[] {
  const ended = view.phase === "finished" ? view.game : undefined;
  const record = useShownRecord(view.code, ended);
  const odds = useGameFile<OddsHistory>(view.code, ended, "/odds");
  if (!record || odds === undefined) return [];
  return gameSummaryOf(record, odds && !view.oddsHidden ? odds : { points: [] }, shortLabels(view.players));
}
