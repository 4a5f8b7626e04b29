import { isDuel, wasDuel } from "../../../game/vendetta.ts";
import type { TableView } from "../../../protocol/view.ts";

/** Numbers that someone chose a holder for. */
export interface Gift {
  /** Null for the ghosts' number. */
  giverId: string | null;
  targetId: string;
  numbers: number[];
}

/** The roll that ended the round on show, if one has. */
export function rollOn({ lastRoll, round }: TableView): TableView["lastRoll"] {
  return lastRoll?.round === round ? lastRoll : null;
}

/** A roll that leaves two alive does not make its own round a duel. */
export function isDuelOn(view: TableView): boolean {
  const roll = rollOn(view);
  return roll ? wasDuel(roll) : isDuel({ seats: view.players });
}

/** Who aimed at whom in the round on show, with the ghosts last. In a duel nobody aimed. */
export function giftsOn(view: TableView): Gift[] {
  const roll = rollOn(view);
  // A game that is won by default leaves a round that never counted.
  if (view.phase === "lobby" || (view.phase === "finished" && !roll) || isDuelOn(view)) return [];
  const gifts = view.players.flatMap(({ id, gift }) => {
    const given = roll ? roll.gifts?.[id] : gift;
    return given ? [{ giverId: id, ...given }] : [];
  });
  const hauntings = roll
    ? [roll.haunting]
    : view.players.map(({ id, hauntedWith }) => (hauntedWith ? { playerId: id, number: hauntedWith } : null));
  return [
    ...gifts,
    ...hauntings.flatMap((haunting) =>
      haunting ? [{ giverId: null, targetId: haunting.playerId, numbers: [haunting.number] }] : [],
    ),
  ];
}

export function seatNumberOf({ players }: TableView, playerId: string | null): number {
  return players.findIndex(({ id }) => id === playerId);
}
