import type { Fact } from "./events.ts";
import type { Reservation, Table } from "./table.ts";

/** After so many time-outs in a row, a player with a reserved seat is absent and the table moves for them at once. */
export const ABSENT_AFTER = 2;

export function absentAt({ reservation }: Table): string[] {
  const timeouts = reservation?.result === null ? Object.entries(reservation.timeouts) : [];
  return timeouts.filter(([, count]) => count >= ABSENT_AFTER).map(([playerId]) => playerId);
}

/** `table` is as the fact has left it. */
export function reservationAfter(table: Table, fact: Fact): Reservation | null {
  const { reservation, game, rules, lastGame } = table;
  if (fact.type === "seats_released") return null;
  if (fact.type === "seats_reserved") {
    const { number, timeouts } = fact;
    return { number, game, timeouts, usualRules: reservation?.usualRules ?? rules, result: null };
  }
  if (!reservation || reservation.result) return reservation;
  if (fact.type === "game_ended" || fact.type === "game_reset") {
    return { ...reservation, result: { winnerId: lastGame?.winnerId ?? null, placings: lastGame?.placings ?? [] } };
  }
  return { ...reservation, timeouts: { ...reservation.timeouts, ...timeoutsAfter(reservation, fact) } };
}

function timeoutsAfter({ timeouts }: Reservation, fact: Fact): Reservation["timeouts"] {
  const oneMore = (id: string): Reservation["timeouts"] => ({ [id]: Math.min(ABSENT_AFTER, (timeouts[id] ?? 0) + 1) });
  switch (fact.type) {
    case "picked":
    case "gave":
    case "rolled":
      if ("duel" in fact) return {};
      return fact.auto ? oneMore(fact.playerId) : { [fact.playerId]: 0 };
    case "departed":
      return fact.reason === "timed_out" ? oneMore(fact.playerId) : {};
    case "came_back":
      return { [fact.playerId]: 0 };
    default:
      return {};
  }
}
