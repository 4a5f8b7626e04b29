import { refuse } from "./refusal.ts";
import type { Seat, Table } from "./table.ts";

export const NOT_SEATED = refuse("not_seated", "You have no seat at this table. Join it first.");

export function seatOf(table: Table, playerId: string | null): Seat | undefined {
  return table.seats.find((seat) => seat.id === playerId && !seat.gone);
}

export function living(table: Table): Seat[] {
  return table.seats.filter((seat) => seat.lives > 0);
}

export function starterOf(table: Table): Seat | undefined {
  return table.seats.find((seat) => !seat.bot && !seat.gone);
}

/** Whom Start is waiting for, if the given player presses it. Bots are always ready. */
export function unreadyOthers<Seated extends { id: string; ready: boolean }>(
  seats: Seated[],
  presserId: string | null,
): Seated[] {
  return seats.filter((seat) => !seat.ready && seat.id !== presserId);
}

/** The owner or a co-host. */
export function isHost(table: Pick<Table, "ownerId" | "cohosts">, playerId: string | null): boolean {
  return playerId === table.ownerId || table.cohosts.some(({ id }) => id === playerId);
}

/** "Ann", "Ann and Bob", "Ann, Bob and Cy". */
export function listed(items: (string | number)[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
