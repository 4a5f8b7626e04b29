import { firstPerilLabel, outcomeOf, rollLabel } from "../../game/round.ts";
import type { Nonce, Roll } from "../../game/table.ts";
import { diceProblems } from "../../messages/en/game-records.ts";
import { commitmentOf, draw } from "../dice.ts";
import type { GameRecord } from "../game-record.ts";
import type { OwnMove, WitnessedGame } from "./witnessed-game.ts";

export type Verdict =
  | { kind: "mismatch"; problem: string }
  /** `late`: the commitment was first seen after the start. `part`: it was seen in time, but some play was missed. */
  | { kind: "verified"; saw: "all" | "part" | "late"; rollsSeen: number; rolls: number };

type Reason = keyof typeof diceProblems;
type Problem = { reason: Reason; round: number };

/** Checks a finished game's record against its own seed, and against what one device saw of the game. */
export function verdictOn(record: GameRecord, seen: WitnessedGame): Verdict {
  const problem = findProblem(record, seen);
  if (problem) return { kind: "mismatch", problem: diceProblems[problem.reason](problem) };
  const [rollsSeen, rolls] = [Object.keys(seen.rolls).length, record.rolls.length];
  const whole = seen.start && rollsSeen === rolls;
  return { kind: "verified", saw: seen.early ? (whole ? "all" : "part") : "late", rollsSeen, rolls };
}

function findProblem(record: GameRecord, seen: WitnessedGame): Problem | undefined {
  try {
    const reason = checkStart(record, seen);
    return reason ? { reason, round: 0 } : (checkRounds(record, seen) ?? checkWinner(record, seen));
  } catch {
    // The record comes from the very server that is being checked, so it may have any shape.
    return { reason: "malformed", round: 0 };
  }
}

function checkStart(record: GameRecord, { game, commitment, start, moves }: WitnessedGame): Reason | undefined {
  const { seed, players, startNonce, firstPerilId } = record;
  if (record.number !== game || record.commitment !== commitment) return "commitmentNotAsSeen";
  if (!seed || commitmentOf(seed) !== commitment) return "commitmentNotFromSeed";
  if (moves.some(({ round, nonce }) => round === 0 && nonce !== startNonce)) return "startNonceChanged";
  const recorded = [startNonce, firstPerilId, players.map(({ id }) => id)];
  if (start && differ(recorded, [start.nonce, start.perilId, start.playerIds])) return "startNotAsSeen";
  const drawn = players[draw(seed, firstPerilLabel(startNonce), players.length || 1) - 1];
  return drawn?.id === firstPerilId ? undefined : "firstPerilNotFromSeed";
}

function checkRounds(record: GameRecord, seen: WitnessedGame): Problem | undefined {
  let latest = 0;
  for (const [index, roll] of record.rolls.entries()) {
    const reason = roll.round > latest ? checkRoll(record, index, roll, seen) : "rollOutOfOrder";
    if (reason) return { reason, round: roll.round };
    latest = roll.round;
  }
  const played: { round: number; numbers?: number[] | undefined }[] = [...Object.values(seen.rolls), ...seen.moves];
  for (const { round, numbers } of played) {
    if (round === 0 || record.rolls.some((roll) => roll.round === round)) continue;
    // A departure or a reset voids the round under way, and its picks with it.
    const afterRolls = record.rolls.filter((roll) => roll.round < round).length;
    const voided = record.interruptions.some(
      (each) => each.afterRolls === afterRolls && each.kind !== "picks_replaced",
    );
    if (!numbers || !voided) return { reason: "rollMissing", round };
  }
}

function checkRoll(record: GameRecord, index: number, roll: Roll, seen: WitnessedGame): Reason | undefined {
  const { round, die, perilId, picks, nonces, value, outcome } = roll;
  for (const move of seen.moves.filter((own) => own.round === round)) {
    // Anything mixed in after the roller's own nonce could have been chosen to steer the die.
    const credited = pairsOf(move.numbers ? nonces : nonces.slice(-1));
    if (!credited.some((pair) => !differ([pair], pairsOf([move])))) return "ownNonceMissing";
    const replaced = record.interruptions.some(
      (each) => each.afterRolls === index && each.kind === "picks_replaced" && each.playerId === move.playerId,
    );
    if (isChanged(move, roll, replaced)) return "ownPicksChanged";
  }
  const announced = seen.nonces[round] ?? [];
  if (differ(pairsOf(nonces.slice(0, announced.length)), pairsOf(announced))) return "nonceNotAsSeen";
  const watched = seen.rolls[round];
  if (watched && differ(detailsOf(roll), detailsOf(watched))) return "rollNotAsSeen";
  if (!nonces.every(({ playerId }) => record.players.some(({ id, bot }) => id === playerId && !bot))) {
    return "nonceNotFromHuman";
  }
  // Drawing for a die with no faces would never end.
  if (!(die >= 1 && die <= 30) || draw(record.seed ?? "", rollLabel(round, nonces), die) !== value) {
    return "rollNotFromSeed";
  }
  const holders = Object.entries(picks).map(([id, held]) => ({ id, picks: held }));
  return outcomeOf(holders, perilId, value) === outcome ? undefined : "wrongOutcome";
}

/** A host may replace a move's numbers, but never a gift's target. */
function isChanged({ playerId, numbers, targetId }: OwnMove, { picks, gifts }: Roll, replaced: boolean): boolean {
  const gift = gifts?.[playerId];
  if (targetId && (gift?.targetId !== targetId || !gift.numbers.every((given) => picks[targetId]?.includes(given)))) {
    return true;
  }
  return !!numbers?.length && !replaced && differ(sorted(targetId ? gift?.numbers : picks[playerId]), sorted(numbers));
}

function checkWinner({ winnerId, rolls }: GameRecord, seen: WitnessedGame): Problem | undefined {
  if (seen.winnerId === undefined || seen.winnerId === winnerId) return undefined;
  return { reason: "winnerNotAsSeen", round: rolls.at(-1)?.round ?? 1 };
}

function detailsOf({ die, perilId, picks, nonces, value, outcome, gifts = {}, votes = {}, haunting }: Roll): unknown {
  const [held, given, voted] = [picks, gifts, votes].map((byPlayer) => Object.entries(byPlayer).sort());
  return [die, perilId, held, pairsOf(nonces), value, outcome, given, voted, haunting];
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
