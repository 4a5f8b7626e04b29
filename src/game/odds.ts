import { MAX_PLAYERS, MIN_PLAYERS } from "./house-rules.ts";
import { modeOf } from "./modes.ts";
import { dieFor, picksEachFor, roundTheTable } from "./round.ts";
import type { Table } from "./table.ts";

// Which numbers are picked changes nobody's chances, so a position is just the living players' lives, listed round the
// table from the one in peril. Read as digits in base 3, lowest first, they give its index.

/** For each number of players: every position's chances, one for each player, in the position's order. */
let solved: Float64Array[] | undefined;

/** Solves every position, once. A server does it before its first request. */
export function prepareOdds(): Float64Array[] {
  if (solved) return solved;
  const tables: Float64Array[] = [];
  tables[1] = Float64Array.of(1, 1, 1);
  for (let players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
    tables[players] = solveFor(players, tables[players - 1] ?? new Float64Array());
  }
  solved = tables;
  return tables;
}

/** Each seat's chance to win, in seat order. There are none in the lobby, or where choices decide them. */
export function oddsOf(table: Pick<Table, "phase" | "seats" | "perilId" | "rules">): number[] | undefined {
  return table.phase === "lobby" || !modeOf(table).hasOdds ? undefined : classicOddsOf(table.seats, table.perilId);
}

/** If `perilId` is out, the next survivor is in peril. */
export function classicOddsOf(seats: Table["seats"], perilId: string | null): number[] {
  const alive = roundTheTable(seats, perilId).filter((seat) => seat.lives > 0);
  const position = alive.reduceRight((index, seat) => index * 3 + seat.lives - 1, 0);
  const chances = prepareOdds()[alive.length];
  return seats.map((seat) => (seat.lives > 0 ? (chances?.[position * alive.length + alive.indexOf(seat)] ?? 0) : 0));
}

/**
 * A Plot Twist only moves the peril within one set of lives, so each set is solved at once. With player i in peril, let
 * t be the chance of a twist to each rival, H the chances after i is hit, and S the sum of W over every i. Then
 *
 *     W = t (S - W) + (1 - (n - 1) t) H,   so   W = a S + b H,   and summing over i,   S = sum(b H) / (1 - sum(a))
 *
 * where a = t / (1 + t) and b = (1 - (n - 1) t) / (1 + t). A hit lowers the index, so H is always known by then.
 */
function solveFor(players: number, withOneFewer: Float64Array): Float64Array {
  const positions = 3 ** players;
  const chances = new Float64Array(positions * players);
  const twist = [1, 2, 3].map((lives) => picksEachFor(lives) / dieFor(players));
  const a = twist.map((t) => t / (1 + t));
  const b = twist.map((t) => (1 - (players - 1) * t) / (1 + t));
  /** The same lives with the peril one seat further on. */
  const turned = (position: number): number => Math.floor(position / 3) + (position % 3) * (positions / 3);
  const afterHit = (position: number, player: number): number => {
    if (position % 3 > 0) return chances[(position - 1) * players + player] ?? 0;
    return player === 0 ? 0 : (withOneFewer[(position / 3) * (players - 1) + player - 1] ?? 0);
  };

  const sum = new Float64Array(players);
  for (let first = 0; first < positions; first++) {
    // Solved already, as a turn of an earlier position.
    if (chances[first * players] !== 0) continue;
    sum.fill(0);
    let rest = 1;
    for (let peril = 0, position = first; peril < players; peril++, position = turned(position)) {
      rest -= a[position % 3] ?? 0;
      for (let player = 0; player < players; player++) {
        const seat = (peril + player) % players;
        sum[seat] = (sum[seat] ?? 0) + (b[position % 3] ?? 0) * afterHit(position, player);
      }
    }
    for (let peril = 0, position = first; peril < players; peril++, position = turned(position)) {
      for (let player = 0; player < players; player++) {
        const twisted = ((a[position % 3] ?? 0) * (sum[(peril + player) % players] ?? 0)) / rest;
        chances[position * players + player] = twisted + (b[position % 3] ?? 0) * afterHit(position, player);
      }
    }
  }
  return chances;
}
