import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { TableView } from "../../../protocol/view.ts";
import type { GameRecord } from "../../../records/game-record.ts";
import { lastEnded, type WitnessedGame } from "../../../records/witness/witnessed-game.ts";
import { get } from "../../api.ts";
import { type Fetched, useFetch } from "../../hooks/use-fetch.ts";
import { removedNames, withStandIns } from "../../live/removals.ts";
import { retryable } from "../../live/retryable.ts";

/** The results cover the table, or are about to. They then have the only Rematch button. */
export const resultsShown = signal(false);

export interface Ending {
  /** What this page saw of the last game to end while it was open. */
  seen: WitnessedGame | undefined;
  /** Null while it cannot be fetched. */
  record: GameRecord | null | undefined;
}

/** Give it the view that is on show, so that nothing is shown before the last die has landed. */
export function useEnding(view: TableView, witnessed: WitnessedGame[]): Ending {
  const seen = lastEnded(witnessed, view);
  return { seen, record: useGameFile<GameRecord>(view.code, seen?.game) };
}

/** Script that only a game's end needs. It loads after the first roll, so that an outage at the end finds it there. */
export function useEndingModule<Module>(
  load: () => Promise<Module>,
  view: TableView,
  seen?: WitnessedGame,
): Fetched<Module> {
  // A lobby's last roll belongs to the game before it.
  const rolled = view.phase !== "lobby" && view.lastRoll !== null;
  return useFetch(rolled || seen ? load : null, [seen?.game]);
}

/** An ended game's record for showing its players, with the names that have since been removed replaced. */
export function useShownRecord(code: string, game: number | undefined): GameRecord | null | undefined {
  const record = useGameFile<GameRecord>(code, game);
  return useMemo(() => record && withStandIns(record), [record, removedNames.value]);
}

/** An ended game's record, or its odds. Undefined while on its way, and null between tries if it cannot be had. */
export function useGameFile<File>(code: string, game: number | undefined, part = ""): File | null | undefined {
  const path = `api/tables/${code}/games/${game}${part}`;
  const { data, stale, error } = useFetch(game ? () => get<File>(path).catch(retryable) : null, [path]);
  return stale ? error && null : data;
}
