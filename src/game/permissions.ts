import type { Command } from "./commands.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { isHost } from "./seats.ts";
import type { Table } from "./table.ts";

export const HOSTS_ONLY = refuse("not_owner", "Only the table's owner or a co-host can do that.");
export const OWNER_ONLY = refuse("not_owner", "Only the table's owner can do that.");

const FOR_ANYONE = new Set<Command["type"]>(["join", "leave", "ready", "start", "pick", "roll", "update_profile"]);
const DESPITE_A_LOCK = new Set<Command["type"]>(["leave", "update_profile"]);

/** Whether this person may give this command at this table now, whatever it would do. */
export function checkStanding(table: Table, actorId: string, command: Command): Refusal | undefined {
  const ownersAlone = command.type === "set_cohost" || (command.type === "reset" && command.what !== "game");
  if (ownersAlone && actorId !== table.ownerId) return OWNER_ONLY;
  if (!isHost(table, actorId)) {
    if (!FOR_ANYONE.has(command.type)) return HOSTS_ONLY;
    if (command.type === "join" && table.banned.some(({ id }) => id === actorId)) {
      return refuse("banned", "The host has banned you from this table. You can still watch.");
    }
    if (table.locked && !DESPITE_A_LOCK.has(command.type)) {
      return refuse("locked", "The host has locked the game. Wait for them to unlock it.");
    }
  }
  const round = table.round?.number ?? 0;
  if ((command.game ?? table.game) !== table.game || (command.round ?? round) !== round) {
    return refuse("stale_round", "The game has moved on since then. Look at the table and try again.");
  }
}
