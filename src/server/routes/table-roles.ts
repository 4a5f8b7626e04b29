import { refuse } from "../../game/refusal.ts";
import { isHost } from "../../game/seats.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import { Refused } from "../http/refusals.ts";

// For routes that are not commands. The rules check those themselves.

export function requireHost({ state }: LiveTable, playerId: string): void {
  if (!isHost(state, playerId)) throw new Refused(explain(refuse("hosts_only")));
}

export function requireOwner({ state }: LiveTable, playerId: string): void {
  if (playerId !== state.ownerId) throw new Refused(explain(refuse("owner_only")));
}
