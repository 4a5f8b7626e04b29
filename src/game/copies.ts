import type { Seat, Table } from "./table.ts";

// These are `{ ...it, ...changes }`, spelled out. On Node 20 a spread of a spread gets a new hidden class each time, and
// every function that reads a table then takes the engine's slow path.

export function tableWith(table: Table, changes: Partial<Table>): Table {
  const copy: Table = {
    code: table.code,
    name: table.name,
    seq: table.seq,
    ownerId: table.ownerId,
    cohosts: table.cohosts,
    banned: table.banned,
    removedPictures: table.removedPictures,
    locked: table.locked,
    oddsHidden: table.oddsHidden,
    rules: table.rules,
    game: table.game,
    commitment: table.commitment,
    phase: table.phase,
    seats: table.seats,
    botsSeated: table.botsSeated,
    round: table.round,
    perilId: table.perilId,
    status: table.status,
    movedAt: table.movedAt,
    revealUntil: table.revealUntil,
    clocks: table.clocks,
    leaderboardSeq: table.leaderboardSeq,
    lastRoll: table.lastRoll,
    lastGame: table.lastGame,
  };
  return Object.assign(copy, changes);
}

export function seatWith(
  { id, name, bot, picture, ready, lives, picks, out, gone, excused }: Seat,
  changes: Partial<Seat>,
): Seat {
  return Object.assign({ id, name, bot, picture, ready, lives, picks, out, gone, excused }, changes);
}
