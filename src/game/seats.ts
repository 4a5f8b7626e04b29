import { isPlaying, type PublicSeat, type PublicTable } from "./table.ts";

export function seatOf<Seat extends PublicSeat>(table: { seats: Seat[] }, playerId: string | null): Seat | undefined {
  return table.seats.find((seat) => seat.id === playerId && !seat.gone);
}

export function living<Seat extends PublicSeat>(table: { seats: Seat[] }): Seat[] {
  return table.seats.filter((seat) => seat.lives > 0);
}

export function starterOf(table: PublicTable): PublicSeat | undefined {
  return table.seats.find((seat) => !seat.bot && !seat.gone);
}

/** Whom Start is waiting for, if the given player presses it. Bots are always ready. */
export function unreadyOthers<Seat extends PublicSeat>(seats: Seat[], presserId: string | null): Seat[] {
  return seats.filter((seat) => !seat.ready && seat.id !== presserId);
}

/** The owner or a co-host. */
export function isHost(table: Pick<PublicTable, "ownerId" | "cohosts">, playerId: string | null): boolean {
  return playerId === table.ownerId || table.cohosts.some(({ id }) => id === playerId);
}

export function isBanned(table: Pick<PublicTable, "banned">, playerId: string | null): boolean {
  return table.banned.some(({ id }) => id === playerId);
}

export function isHidden(table: Pick<PublicTable, "banned">, playerId: string): boolean {
  return table.banned.some(({ id, hidden }) => id === playerId && hidden);
}

export function isQueued(table: Pick<PublicTable, "queue">, playerId: string | null): boolean {
  return table.queue.some(({ id }) => id === playerId);
}

/** The newcomers who wait to be let in. */
export function pendingIn(table: Pick<PublicTable, "queue">): PublicTable["queue"] {
  return table.queue.filter(({ pending }) => pending);
}

export function isPending(table: Pick<PublicTable, "queue">, playerId: string | null): boolean {
  return table.queue.some(({ id, pending }) => id === playerId && pending);
}

/** Whether giving up this seat would put its player out of a game. */
export function isInGame(table: Pick<PublicTable, "phase">, seat: PublicSeat): boolean {
  return isPlaying(table) && seat.lives > 0;
}

/** A lock stops a player from playing on, so leaving under one costs nothing. */
export function leavingCostsALoss(table: Pick<PublicTable, "phase" | "locked">, seat: PublicSeat): boolean {
  return isInGame(table, seat) && !table.locked;
}
