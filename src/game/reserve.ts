import { depart } from "./departure.ts";
import type { Draft } from "./draft.ts";
import { openLobby, resetGame } from "./ending.ts";
import type { FactOf } from "./events.ts";
import { type HouseRules, sameRules } from "./house-rules.ts";
import { start } from "./play.ts";
import { seatPerson } from "./queue.ts";
import type { Profile } from "./table.ts";

export interface ReservedGame extends Omit<FactOf<"seats_reserved">, "type"> {
  players: Profile[];
  rules: HouseRules;
}

/** Seats these players in place of any others, and starts their game. A game under way is reset. */
export function startReservedGame(draft: Draft, { players, rules, ...reserved }: ReservedGame): void {
  if (draft.table.phase !== "lobby" || draft.table.seats.length > 0) resetGame(draft, null);
  if (draft.table.locked) draft.add({ type: "lock_set", locked: false, byId: draft.table.ownerId });
  depart(draft, Object.keys(reserved.timeouts), "left");
  draft.add({ type: "seats_reserved", ...reserved });
  setRules(draft, rules);
  for (const player of players) seatPerson(draft, player);
  start(draft, "");
}

/** Gives the table back with its own rules. A game under way is reset, and whoever has played keeps their seat. */
export function releaseSeats(draft: Draft): void {
  const { reservation, phase } = draft.table;
  if (!reservation) return;
  if (!reservation.result) resetGame(draft, null);
  else if (phase === "finished") openLobby(draft);
  draft.add({ type: "seats_released" });
  setRules(draft, reservation.usualRules);
}

function setRules(draft: Draft, rules: HouseRules): void {
  if (!sameRules(draft.table.rules, rules)) draft.add({ type: "rules_set", rules });
}
