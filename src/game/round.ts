import type { Nonce, Outcome } from "./table.ts";

export interface MoveOptions {
  nonce?: string;
  /** The table made the move for a player who ran out of time. */
  auto?: true;
}

interface Holder {
  id: string;
  picks: number[];
}

export function dieFor(playersAlive: number): number {
  if (playersAlive <= 2) return 6;
  if (playersAlive <= 4) return 12;
  return playersAlive <= 6 ? 20 : 30;
}

export function picksEachFor(perilLives: number): number {
  return 4 - perilLives;
}

export function holderOf<Seat extends Holder>(seats: Seat[], value: number): Seat | undefined {
  return seats.find((seat) => seat.picks.includes(value));
}

export function outcomeOf(seats: Holder[], perilId: string, value: number): Outcome {
  const holder = holderOf(seats, value);
  if (holder === undefined) return "no_shield";
  return holder.id === perilId ? "direct_hit" : "plot_twist";
}

export function freeNumbers(seats: Holder[], die: number): number[] {
  const faces = Array.from({ length: die }, (_, index) => index + 1);
  return faces.filter((face) => holderOf(seats, face) === undefined);
}

/** Those on which the player in peril loses no life: every number that a rival holds. */
export function safeNumbers(seats: Holder[], perilId: string | null): number[] {
  return seats.flatMap(({ id, picks }) => (id === perilId ? [] : picks));
}

/** Chooses `count` different ones; `random` gives a fraction from 0 up to 1. */
export function pickAtRandom<One>(free: One[], count: number, random: () => number): One[] {
  const left = [...free];
  return Array.from({ length: count }).flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

/** The seats in turn order, beginning with the given one. */
export function roundTheTable<Seat extends { id: string }>(seats: Seat[], firstId: string | null): Seat[] {
  const first = seats.findIndex((seat) => seat.id === firstId);
  return first <= 0 ? seats : [...seats.slice(first), ...seats.slice(0, first)];
}

/** Round the table, not back to the first seat: that would cost the first joiner most of their chances. */
export function nextLiving<Seat extends { id: string; lives: number }>(seats: Seat[], outId: string): Seat | undefined {
  return roundTheTable(seats, outId).find((seat) => seat.id !== outId && seat.lives > 0);
}

export function picksBySeat(seats: Holder[]): Record<string, number[]> {
  return Object.fromEntries(seats.filter(({ picks }) => picks.length > 0).map(({ id, picks }) => [id, picks]));
}

export function withNonce(nonces: Nonce[], { playerId, nonce }: { playerId: string; nonce?: string }): Nonce[] {
  return nonce === undefined ? nonces : [...nonces, { playerId, nonce }];
}

/** Each draw from a game's seed has its own label, which is how the players' nonces change the dice. */
export function rollLabel(round: number, nonces: Nonce[]): string {
  return `roll:${round}:${nonces.map(({ nonce }) => nonce).join(",")}`;
}

export function firstPerilLabel(nonce: string): string {
  return `first:${nonce}`;
}

/** The peril player's chance of losing a life on this round's roll, once everyone has picked. */
export function riskOf(playersAlive: number, picksEach: number, die: number): number {
  return 1 - ((playersAlive - 1) * picksEach) / die;
}
