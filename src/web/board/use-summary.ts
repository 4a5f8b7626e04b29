import type { OddsHistory } from "../../protocol/schemas/past-games.ts";
import { gameSummaryOf } from "../../protocol/text/game-summary.ts";
import type { TableView } from "../../protocol/view.ts";
import { feudStoryOf } from "../../records/feud-story.ts";
import { shortLabels } from "../table/display/Name.tsx";
import { useGameFile, useShownRecord } from "../table/ending/use-ending.ts";

/** How the game went, in a line or two. Empty except at its end. */
export function useSummary(view: TableView): string[] {
  const ended = view.phase === "finished" ? view.game : undefined;
  const record = useShownRecord(view.code, ended);
  const odds = useGameFile<OddsHistory>(view.code, ended, "/odds");
  if (!record || odds === undefined) return [];
  const labels = shortLabels(view.players);
  const summary = gameSummaryOf(record, odds && !view.oddsHidden ? odds : { points: [] }, labels);
  const feuds = feudStoryOf(record, labels).headlines.map(({ text }) => text);
  // There is room for two sentences, and what players did to each other is the better story.
  return [...feuds, ...summary].slice(0, 2);
}
