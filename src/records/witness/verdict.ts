import { firstPerilLabel, outcomeOf, rollLabel } from "../../game/round.ts";
import type { Nonce, Roll } from "../../game/table.ts";
import { commitmentOf, draw } from "../dice.ts";
import type { GameRecord } from "../game-record.ts";
import type { WitnessedGame } from "./witnessed-game.ts";

export type Verdict =
  | { kind: "mismatch"; problem: string }
  /** `late`: the commitment was first seen after the start. `part`: it was seen in time, but some play was missed. */
  | { kind: "verified"; saw: "all" | "part" | "late"; rollsSeen: number; rolls: number };

const UNSEEN = "is not what this page saw.";
const UNDRAWN = "is not what the seed gives.";

/** Checks a finished game's record against its own seed, and against what one device saw of the game. */
export function verdictOn(record: GameRecord, seen: WitnessedGame): Verdict {
  try {
    const problem = problemAtStart(record, seen) ?? problemInRounds(record, seen) ?? problemAtEnd(record, seen);
    if (problem) return { kind: "mismatch", problem };
  } catch {
    // The record comes from the very server that is being checked, so it may have any shape.
    return { kind: "mismatch", problem: "The record is malformed." };
  }
  const [rollsSeen, rolls] = [Object.keys(seen.rolls).length, record.rolls.length];
  const whole = seen.start && rollsSeen === rolls;
  return { kind: "verified", saw: seen.early ? (whole ? "all" : "part") : "late", rollsSeen, rolls };
}

function problemAtStart(record: GameRecord, { game, commitment, start, moves }: WitnessedGame): string | undefined {
  const { seed, players, startNonce, firstPerilId } = record;
  const before = "Before round 1: the";
  if (record.number !== game || record.commitment !== commitment) return `${before} commitment ${UNSEEN}`;
  if (!seed || commitmentOf(seed) !== commitment) return `${before} commitment ${UNDRAWN}`;
  if (moves.some(({ round, nonce }) => round === 0 && nonce !== startNonce)) return `${before} nonce is not yours.`;
  const recorded = [startNonce, firstPerilId, players.map(({ id }) => id)];
  if (start && differ(recorded, [start.nonce, start.perilId, start.playerIds])) return `${before} start ${UNSEEN}`;
  const drawn = players[draw(seed, firstPerilLabel(startNonce), players.length || 1) - 1];
  return drawn?.id === firstPerilId ? undefined : `${before} first peril ${UNDRAWN}`;
}

function problemInRounds(record: GameRecord, seen: WitnessedGame): string | undefined {
  let latest = 0;
  for (const [index, roll] of record.rolls.entries()) {
    const problem = roll.round > latest ? problemInRoll(record, index, roll, seen) : "the roll is out of order.";
    if (problem) return `Round ${roll.round}: ${problem}`;
    latest = roll.round;
  }
  for (const { round, numbers } of [...Object.values(seen.rolls), ...seen.moves] as Due[]) {
    if (round === 0 || record.rolls.some((roll) => roll.round === round)) continue;
    // A departure or a reset voids the round under way, and its picks with it.
    const afterRolls = record.rolls.filter((roll) => roll.round < round).length;
    const voided = record.interruptions.some((cut) => cut.afterRolls === afterRolls && cut.kind !== "picks_replaced");
    if (!numbers || !voided) return `Round ${round}: the roll is missing.`;
  }
  return undefined;
}

/** A round that ought to have a roll. It has `numbers` if all that is known of it is a pick. */
interface Due {
  round: number;
  numbers?: number[];
}

function problemInRoll(record: GameRecord, index: number, roll: Roll, seen: WitnessedGame): string | undefined {
  const { round, die, perilId, picks, nonces, value, outcome } = roll;
  for (const move of seen.moves.filter((own) => own.round === round)) {
    // Anything mixed in after the roller's own nonce could have been chosen to steer the die.
    const credited = pairsOf(move.numbers ? nonces : nonces.slice(-1));
    if (!credited.some((pair) => !differ([pair], pairsOf([move])))) return "your nonce is missing.";
    const replaced = record.interruptions.some(
      (cut) => cut.afterRolls === index && cut.kind === "picks_replaced" && cut.playerId === move.playerId,
    );
    if (move.numbers && !replaced && differ(sorted(picks[move.playerId]), sorted(move.numbers))) {
      return "your picks were changed.";
    }
  }
  const heard = seen.nonces[round] ?? [];
  if (differ(pairsOf(nonces.slice(0, heard.length)), pairsOf(heard))) return `a nonce ${UNSEEN}`;
  const watched = seen.rolls[round];
  if (watched && differ(detailsOf(roll), detailsOf(watched))) return `the roll ${UNSEEN}`;
  if (!nonces.every(({ playerId }) => record.players.some(({ id, bot }) => id === playerId && !bot))) {
    return "a nonce is credited to no human player.";
  }
  // Drawing for a die with no faces would never end.
  if (!(die >= 1 && die <= 30) || draw(record.seed ?? "", rollLabel(round, nonces), die) !== value) {
    return `the roll ${UNDRAWN}`;
  }
  const holders = Object.entries(picks).map(([id, held]) => ({ id, picks: held }));
  return outcomeOf(holders, perilId, value) === outcome ? undefined : "the outcome does not follow from the picks.";
}

function problemAtEnd({ winnerId, rolls }: GameRecord, seen: WitnessedGame): string | undefined {
  if (seen.winnerId === undefined || seen.winnerId === winnerId) return undefined;
  return `After round ${rolls.at(-1)?.round ?? 1}: the winner ${UNSEEN}`;
}

function detailsOf({ die, perilId, picks, nonces, value, outcome }: Roll): unknown {
  return [die, perilId, Object.entries(picks).sort(), pairsOf(nonces), value, outcome];
}

function pairsOf(nonces: Nonce[]): string[][] {
  return nonces.map(({ playerId, nonce }) => [playerId, nonce]);
}

function sorted(numbers: number[] = []): number[] {
  return numbers.toSorted((a, b) => a - b);
}

function differ(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}
