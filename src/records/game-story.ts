import type { Departure } from "../game/table.ts";
import { gameStories } from "../messages/en/game-summary.ts";
import type { OddsHistory } from "../protocol/schemas/past-games.ts";
import { gameSummaryOf } from "../protocol/text/game-summary.ts";
import { labelsOf } from "../protocol/text/labels.ts";
import type { GameRecord } from "./game-record.ts";

/** How a player went out: on this roll, or by departing after it. Rolls count from 1. */
export interface RecordedExit {
  how: "direct_hit" | "no_shield" | Departure;
  roll: number;
}

/** By player id, in the order of going out. */
export function exitsOf(record: GameRecord): Map<string, RecordedExit> {
  const exits = record.players.flatMap(({ id }): [string, RecordedExit][] => {
    const fatal = lossesOf(record, id)[record.rules.lives - 1];
    return fatal ? [[id, fatal]] : [];
  });
  for (const { kind, playerId, afterRolls } of record.interruptions) {
    if (playerId && kind !== "reset" && kind !== "picks_replaced")
      exits.push([playerId, { how: kind, roll: afterRolls }]);
  }
  return new Map(exits.toSorted(([, a], [, b]) => a.roll - b.roll));
}

/** A game's summary, and then whichever of its dramas happened. */
export function gameStoryOf(record: GameRecord, odds: OddsHistory, labels = labelsOf(record.players)): string[] {
  const dramas = [lastLife, longestInPeril, firstOut].flatMap((drama) => drama(record, labels) ?? []);
  return [...gameSummaryOf(record, odds, labels), ...dramas];
}

function lossesOf({ rolls }: GameRecord, playerId: string | null): RecordedExit[] {
  return rolls.flatMap(({ perilId, outcome }, index) =>
    perilId === playerId && outcome !== "plot_twist" ? [{ how: outcome, roll: index + 1 }] : [],
  );
}

function lastLife(record: GameRecord, labels: Map<string, string>): string | undefined {
  const since = lossesOf(record, record.winnerId)[record.rules.lives - 2]?.roll;
  const rolls = since ? record.rolls.length - since : 0;
  return rolls > 1 ? gameStories.lastLife({ name: labels.get(record.winnerId ?? "") ?? "", rolls }) : undefined;
}

/** Told only if one player rolled more often than anyone else. */
function longestInPeril({ players, rolls }: GameRecord, labels: Map<string, string>): string | undefined {
  const [most, next] = players
    .map(({ id }) => ({ id, faced: rolls.filter(({ perilId }) => perilId === id) }))
    .toSorted((a, b) => b.faced.length - a.faced.length);
  if (!most || most.faced.length < 2 || most.faced.length === next?.faced.length) return undefined;
  return gameStories.longestInPeril({
    name: labels.get(most.id) ?? "",
    rolls: most.faced.length,
    escapes: most.faced.filter(({ outcome }) => outcome === "plot_twist").length,
  });
}

function firstOut(record: GameRecord, labels: Map<string, string>): string | undefined {
  const [[id, exit] = []] = exitsOf(record);
  const roll = exit?.how === "direct_hit" || exit?.how === "no_shield" ? record.rolls[exit.roll - 1] : undefined;
  if (!id || !exit || !roll) return undefined;
  const values = { name: labels.get(id) ?? "", roll: exit.roll, value: roll.value, outcome: roll.outcome };
  return record.players.length > 2 ? gameStories.firstOut(values) : gameStories.onlyOut(values);
}
