import type { Exit, Placing, Table } from "./table.ts";

/** For a game that is over, best first. A place is one more than the number of players who lasted longer. */
export function placingsOf({ seats, exits }: Table): Placing[] {
  const placings = seats.map(({ id: playerId }) => {
    const exit = exits.find((each) => each.playerId === playerId);
    const outSoFar = exit ? exits.findLastIndex((other) => wentOutTogether(exit, other)) + 1 : seats.length;
    return { playerId, place: seats.length - outSoFar + 1 };
  });
  return placings.sort((a, b) => a.place - b.place);
}

/** A time-out voids its round, so those who time out in one round did so at once. */
function wentOutTogether(a: Exit, b: Exit): boolean {
  return a === b || (a.timedOut && b.timedOut && a.round === b.round);
}
