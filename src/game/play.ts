import type { Draft } from "./draft.ts";
import { endGame } from "./ending.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { dieFor, holderOf, nextLiving, outcomeOf, waitingFor, withNonce } from "./round.ts";
import { listed, living, NOT_SEATED, seatOf } from "./seats.ts";
import { isPlaying, type Nonce, type Round, type Seat, type Table } from "./table.ts";

/** What came with a pick or a roll. */
export interface MoveOptions {
  nonce?: string;
  auto?: true;
}

export function openRound(draft: Draft): void {
  const { table } = draft;
  draft.add({ type: "round_opened", round: (table.round?.number ?? 0) + 1, die: dieFor(living(table).length) });
}

export function pick(draft: Draft, playerId: string, numbers: number[], options: MoveOptions): Refusal | undefined {
  const turn = turnOf(draft.table, playerId, "picking");
  if ("code" in turn) return turn;
  const refusal = checkPicks(draft.table, turn.round, playerId, numbers);
  if (refusal) return refusal;
  draft.add({ type: "picked", playerId, numbers, ...options });
}

export function roll(draft: Draft, playerId: string, options: MoveOptions): Refusal | undefined {
  const { table, dice, now } = draft;
  const turn = turnOf(table, playerId, "rolling");
  if ("code" in turn) return turn;
  if (now < (table.status.until ?? 0)) return refuse("too_early", "Not yet: roll when the countdown ends.");

  const { number: round, die, nonces } = turn.round;
  const value = dice.draw(rollLabel(round, withNonce(nonces, { playerId, ...options })), die);
  const outcome = outcomeOf(table.seats, playerId, value);
  const lives = turn.seat.lives - (outcome === "plot_twist" ? 0 : 1);
  const decided = lives === 0 && living(table).length === 2;
  const heir = lives === 0 ? nextLiving(table.seats, playerId) : (holderOf(table.seats, value) ?? turn.seat);
  const perilId = decided ? null : (heir?.id ?? null);
  draft.add({ type: "rolled", playerId, round, die, value, outcome, lives, perilId, ...options });
  if (decided) endGame(draft, { byDefault: false });
}

export function rollLabel(round: number, nonces: Nonce[]): string {
  return `roll:${round}:${nonces.map(({ nonce }) => nonce).join(",")}`;
}

export function checkPicks(table: Table, round: Round, playerId: string, numbers: number[]): Refusal | undefined {
  const { die, picksEach } = round;
  if (numbers.length !== picksEach || new Set(numbers).size !== picksEach) {
    return refuse("wrong_count", picksEach === 1 ? "Pick one number." : `Pick ${picksEach} different numbers.`);
  }
  if (!numbers.every((number) => Number.isInteger(number) && number >= 1 && number <= die)) {
    return refuse("out_of_range", `This round is played on a d${die}: pick from 1 to ${die}.`);
  }
  const rivals = table.seats.filter((seat) => seat.id !== playerId);
  const taken = numbers.filter((number) => holderOf(rivals, number));
  if (taken.length === 0) return undefined;
  const claims = taken.map((number) => `${holderOf(rivals, number)?.name} got ${number}`);
  return refuse("number_taken", `${listed(claims)} first. Pick another number.`);
}

function turnOf(table: Table, playerId: string, phase: "picking" | "rolling"): { seat: Seat; round: Round } | Refusal {
  const seat = seatOf(table, playerId);
  if (!seat) return NOT_SEATED;
  if (!isPlaying(table) || !table.round) return refuse("not_your_turn", "No game is being played right now.");
  if (seat.lives === 0) return refuse("not_your_turn", "You are out of this game. Stay for the next one!");
  if (table.phase === "reveal") return refuse("too_early", "The die is still landing. Picking opens in a moment.");
  if (table.phase === phase && waitingFor(table).includes(playerId)) return { seat, round: table.round };
  if (phase === "picking") {
    return refuse("not_your_turn", seat.picks.length > 0 ? "You have picked already." : "It is not your turn to pick.");
  }
  const why = table.perilId === playerId ? "Everyone must pick before you roll." : "Only the player in peril rolls.";
  return refuse("not_your_turn", why);
}
