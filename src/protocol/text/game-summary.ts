import type { Departure, Player, Roll } from "../../game/table.ts";
import type { OddsHistory } from "../past-games.ts";
import { percentText } from "./captions.ts";
import { labelsOf } from "./names.ts";

/** As much of a game's record as its story needs. */
interface Played {
  players: Player[];
  rolls: Pick<Roll, "round" | "perilId" | "outcome">[];
  interruptions: { afterRolls: number; kind: Departure | "picks_replaced" | "reset" }[];
  winnerId: string | null;
}

/** The story of a game that has ended, in a line or two. */
export function gameSummaryOf(record: Played, odds: OddsHistory, labels = labelsOf(record.players)): string[] {
  let [run, longest] = [0, 0];
  for (const { outcome } of record.rolls) {
    run = outcome === "plot_twist" ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  const ending = endingOf(record, odds, labels.get(record.winnerId ?? ""));
  return longest > 1 ? [ending, `Fate dealt ${longest} Plot Twists in a row.`] : [ending];
}

function endingOf({ players, rolls, interruptions, winnerId }: Played, { points }: OddsHistory, name?: string): string {
  const count = rolls.length === 1 ? "1 roll" : `${rolls.length} rolls`;
  const when = rolls.length > 0 ? `after ${count}` : "before the first roll";
  const last = interruptions.filter(({ afterRolls }) => afterRolls === rolls.length).at(-1)?.kind;
  if (last === "reset") return `The game was reset ${when}, so nobody won.`;
  if (!name) return `Nobody was left to win ${when}.`;
  if (last && last !== "picks_replaced") return `${name} was the only one left ${when}, and won by default.`;

  const seat = players.findIndex(({ id }) => id === winnerId);
  const chances = points.map(({ odds }) => odds[seat] ?? 1);
  const lowest = Math.min(...chances);
  if (lowest < (chances[0] ?? 0)) return `${name} was down to odds of ${percentText(lowest)}, and won in ${count}.`;
  const faced = rolls.filter(({ perilId }) => perilId === winnerId);
  const lost = faced.filter(({ outcome }) => outcome !== "plot_twist").length;
  if (faced.length === 0) return `${name} won without once having to roll.`;
  return `${name} won in ${count}, ${lost ? `at the cost of ${lost === 1 ? "a life" : `${lost} lives`}` : "without a scratch"}.`;
}
