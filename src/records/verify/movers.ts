import type { Nonce, Person, Table } from "../../game/table.ts";
import { waitingFor } from "../../game/turns.ts";

export function nameIn({ seats }: { seats: Person[] }, playerId: string | null): string {
  if (playerId === null) return "nobody";
  return seats.find(({ id }) => id === playerId)?.name ?? `an unknown player (${playerId})`;
}

/** Who chooses next, with their nonce. Where all choose at once, only the order of the nonces is known. */
export function nextMover(table: Table, nonces: Nonce[]): { playerId: string; nonce?: string } {
  const awaited = waitingFor(table);
  return nonces.find(({ playerId }) => awaited.includes(playerId)) ?? { playerId: awaited[0] ?? "" };
}
