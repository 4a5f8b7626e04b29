import type { Departure, Player, Roll } from "../../game/table.ts";
import { gameSummaries } from "../../messages/en/game-summary.ts";
import type { OddsHistory } from "../schemas/past-games.ts";
import { percentText } from "./captions.ts";
import { labelsOf } from "./labels.ts";

/** As much of a game's record as its summary needs. */
interface Played {
  players: Player[];
  rolls: Pick<Roll, "round" | "perilId" | "outcome">[];
  interruptions: { afterRolls: number; kind: Departure | "picks_replaced" | "reset" }[];
  winnerId: string | null;
}

/** How a game went, in a line or two. */
export function gameSummaryOf(record: Played, odds: OddsHistory, labels = labelsOf(record.players)): string[] {
  let [run, longest] = [0, 0];
  for (const { outcome } of record.rolls) {
    run = outcome === "plot_twist" ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  const ending = endingOf(record, odds, labels.get(record.winnerId ?? ""));
  return longest > 1 ? [ending, gameSummaries.twistsInARow({ count: longest })] : [ending];
}

function endingOf({ players, rolls, interruptions, winnerId }: Played, { points }: OddsHistory, name?: string): string {
  const count = { rolls: rolls.length };
  const last = interruptions.filter(({ afterRolls }) => afterRolls === rolls.length).at(-1)?.kind;
  if (last === "reset") return gameSummaries.reset(count);
  if (!name) return gameSummaries.noWinner(count);
  if (last && last !== "picks_replaced") return gameSummaries.byDefault({ ...count, name });

  const seat = players.findIndex(({ id }) => id === winnerId);
  const chances = points.map(({ odds }) => odds[seat] ?? 1);
  const lowest = Math.min(...chances);
  if (lowest < (chances[0] ?? 0)) return gameSummaries.comeback({ ...count, name, odds: percentText(lowest) });

  const faced = rolls.filter(({ perilId }) => perilId === winnerId);
  if (faced.length === 0) return gameSummaries.neverRolled({ name });
  return gameSummaries.won({
    ...count,
    name,
    livesLost: faced.filter(({ outcome }) => outcome !== "plot_twist").length,
  });
}
