import type { Draft } from "./draft.ts";
import { openLobby, resetGame } from "./ending.ts";
import type { FactOf } from "./events.ts";
import { type HouseRules, sameRules } from "./house-rules.ts";
import { start } from "./play.ts";
import { seatPerson } from "./queue.ts";
import { isPlaying, type Profile } from "./table.ts";

export interface ReservedGame extends Omit<FactOf<"seats_reserved">, "type"> {
  players: Profile[];
  rules: HouseRules;
}

/** Seats these players in place of any others, and starts their game. A game under way is reset. */
export function startReservedGame(draft: Draft, { players, rules, ...reserved }: ReservedGame): void {
  returnToLobby(draft);
  if (draft.table.locked) draft.add({ type: "lock_set", locked: false, byId: draft.table.ownerId });
  draft.add({ type: "seats_reserved", ...reserved });
  setRules(draft, rules);
  for (const player of players) seatPerson(draft, player);
  start(draft, "");
}

/** Gives the table back, empty and with its own rules. */
export function releaseSeats(draft: Draft): void {
  const { reservation } = draft.table;
  if (!reservation) return;
  returnToLobby(draft);
  draft.add({ type: "seats_released" });
  setRules(draft, reservation.usualRules);
}

function returnToLobby(draft: Draft): void {
  if (isPlaying(draft.table)) resetGame(draft, null, { reservation: true });
  else if (draft.table.phase === "finished") openLobby(draft);
}

function setRules(draft: Draft, rules: HouseRules): void {
  if (!sameRules(draft.table.rules, rules)) draft.add({ type: "rules_set", rules });
}
