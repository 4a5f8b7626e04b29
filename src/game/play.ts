import { AUTO_MOVES } from "./auto-moves.ts";
import type { Draft } from "./draft.ts";
import { endGame } from "./ending.ts";
import {
  dieFor,
  firstPerilLabel,
  holderOf,
  type MoveOptions,
  nextLiving,
  outcomeOf,
  rollLabel,
  withNonce,
} from "./round.ts";
import { living, seatOf } from "./seats.ts";
import { blameFor } from "./vendetta.ts";

// These check nothing: permissions.ts has already allowed the move.

export function start(draft: Draft, nonce: string): void {
  const { table, dice } = draft;
  const players = table.seats.map(({ id, name, bot }) => ({ id, name, bot }));
  const first = players[dice.draw(firstPerilLabel(nonce), players.length) - 1];
  if (!first) throw new RangeError("The draw for the first peril is not a seat.");
  draft.add({ type: "game_started", game: table.game, rules: table.rules, players, nonce, perilId: first.id });
  openRound(draft);
}

export function openRound(draft: Draft): void {
  const { table } = draft;
  draft.add({ type: "round_opened", round: (table.round?.number ?? 0) + 1, die: dieFor(living(table).length) });
  AUTO_MOVES[table.rules.mode].onRoundOpened(draft);
}

export function pick(draft: Draft, playerId: string, numbers: number[], options: MoveOptions): void {
  draft.add({ type: "picked", playerId, numbers, ...options });
}

/** The player in peril rolls. */
export function roll(draft: Draft, options: MoveOptions): void {
  const { table, dice } = draft;
  const roller = seatOf(table, table.perilId);
  if (!roller || !table.round) throw new Error("Nobody is in peril, so nobody can roll.");

  const playerId = roller.id;
  const { number: round, die, nonces } = table.round;
  const value = dice.draw(rollLabel(round, withNonce(nonces, { playerId, ...options })), die);
  const outcome = outcomeOf(table.seats, playerId, value);
  const lives = roller.lives - (outcome === "plot_twist" ? 0 : 1);
  const decided = lives === 0 && living(table).length === 2;
  const heir = lives === 0 ? nextLiving(table.seats, playerId) : (holderOf(table.seats, value) ?? roller);
  const perilId = decided ? null : (heir?.id ?? null);

  const blame = blameFor(table.seats, value);
  draft.add({ type: "rolled", playerId, round, die, value, outcome, lives, perilId, ...blame, ...options });
  if (decided) endGame(draft, { byDefault: false });
}
