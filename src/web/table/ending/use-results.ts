import { useMemo } from "preact/hooks";
import type { LastGame, Player } from "../../../game/table.ts";
import { terms } from "../../../messages/en/captions.ts";
import type { OddsHistory } from "../../../protocol/schemas/past-games.ts";
import { labelsOf } from "../../../protocol/text/labels.ts";
import type { TableView } from "../../../protocol/view.ts";
import { type FeudLine, feudStoryOf } from "../../../records/feud-story.ts";
import { exitsOf, gameStoryOf, type RecordedExit } from "../../../records/game-story.ts";
import { shortLabels } from "../display/Name.tsx";
import { useGameFile, useShownRecord } from "./use-ending.ts";

export interface Finisher extends Player {
  picture: string | null | undefined;
  place: number;
  shared: boolean;
  /** Not the same as first place, which the last players share if they go out together. */
  won: boolean;
  exit: RecordedExit | undefined;
  /** Whose gift was fatal, in a few words. */
  fatalGiftNote: string | undefined;
}

export interface GameResults {
  /** Best place first. */
  finishers: Finisher[];
  story: string[];
  feuds: FeudLine[];
  feudsToShare: string[];
}

/** Places come from the view, so they show at once and in an outage. The record adds the story, and who has left. */
export function useResults(view: TableView, { number, placings, winnerId }: LastGame): GameResults {
  const record = useShownRecord(view.code, number);
  const odds = useGameFile<OddsHistory>(view.code, number, "/odds");
  const told = useMemo(() => {
    try {
      if (!record || odds === undefined) return undefined;
      const history = odds && !view.oddsHidden ? odds : { points: [] };
      const { players } = record;
      const labels = shortLabels(players);
      const story = gameStoryOf(record, history, labels);
      const shared = feudStoryOf(record, labelsOf(players)).headlines.map(({ text }) => text);
      return { players, exits: exitsOf(record), story, shared, ...feudStoryOf(record, labels) };
    } catch {
      // A malformed record has no story, and must not keep the dice check from saying so.
      return undefined;
    }
  }, [record, odds, view.oddsHidden]);

  const finishers = placings.map(({ playerId: id, place }): Finisher => {
    const seat = view.players.find((player) => player.id === id);
    const { name = terms.someone(), bot = false } = told?.players.find((player) => player.id === id) ?? seat ?? {};
    const shared = placings.some((other) => other.place === place && other.playerId !== id);
    const [exit, fatalGiftNote] = [told?.exits.get(id), told?.fatalGiftNotes.get(id)];
    return { id, name, bot, picture: seat?.picture, place, shared, won: id === winnerId, exit, fatalGiftNote };
  });
  return {
    finishers: finishers.toSorted((a, b) => a.place - b.place),
    story: told?.story ?? [],
    feuds: told?.headlines ?? [],
    feudsToShare: told?.shared ?? [],
  };
}
