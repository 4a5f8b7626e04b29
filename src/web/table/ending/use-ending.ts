import type { OddsHistory } from "../../../protocol/schemas/past-games.ts";
import { gameSummaryOf } from "../../../protocol/text/game-summary.ts";
import type { TableView } from "../../../protocol/view.ts";
import type { GameRecord } from "../../../records/game-record.ts";
import { lastEnded, type WitnessedGame } from "../../../records/witness/witnessed-game.ts";
import { shortLabels } from "../display/Name.tsx";
import { useGameFile } from "./use-game-file.ts";

export interface Ending {
  /** What this page saw of the last game to end while it was open. */
  seen: WitnessedGame | undefined;
  /** Null while it cannot be fetched. */
  record: GameRecord | null | undefined;
  /** Empty except at a victory. */
  summary: string[];
}

/** Give it the view that is on show, so that nothing is told before the last die has landed. */
export function useEnding(view: TableView, notebook: WitnessedGame[]): Ending {
  const seen = lastEnded(notebook, view);
  const won = view.phase === "finished" ? view.game : undefined;
  const record = useGameFile<GameRecord>(view.code, seen?.game);
  const odds = useGameFile<OddsHistory>(view.code, won, "/odds");
  let summary: string[] = [];
  try {
    const history = odds && !view.oddsHidden ? odds : { points: [] };
    if (record && odds !== undefined) summary = gameSummaryOf(record, history, shortLabels(view.players));
  } catch {
    // A malformed record has no story, and must not keep the dice check from saying so.
  }
  return { seen, record, summary };
}
