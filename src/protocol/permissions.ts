import type { Command } from "../game/commands.ts";
import { checkCommand, checkRole } from "../game/permissions.ts";
import type { RuleRefusal } from "../game/refusal.ts";
import type { PublicTable } from "../game/table.ts";
import type { TableView } from "./view.ts";

// The rules' own checks, asked of a view, so that a display offers what the server would accept.

/** What only the server knows is taken to allow the command. */
const ASSUMED = { targetExists: true, targetHasPicture: true, actorNeedsApproval: false };

/** With no `playerId` of its own, the viewer is a stranger. */
export function whyNot(view: TableView, playerId: string | null, command: Command): RuleRefusal | undefined {
  return checkCommand(tableIn(view), command, { ...ASSUMED, actorId: playerId ?? "", now: view.now });
}

export function may(view: TableView, playerId: string | null, command: Command): boolean {
  return whyNot(view, playerId, command) === undefined;
}

/** Whether their role, a ban and a lock allow the command, whatever the state of the game. */
export function hasRoleFor(view: TableView, playerId: string | null, command: Command): boolean {
  return checkRole(tableIn(view), command, playerId ?? "") === undefined;
}

/** The table is waiting for this player's pick or roll, and no lock stops them. */
export function isTurnOf(view: TableView, playerId: string | null): boolean {
  return view.waitingFor.some((id) => id === playerId) && hasRoleFor(view, playerId, { type: "roll" });
}

function tableIn(view: TableView): PublicTable {
  const { players, round: number, die, picksEach, nonces } = view;
  const round = die === null || picksEach === null ? null : { number, die, picksEach, nonces };
  return { ...view, seats: players, round };
}
