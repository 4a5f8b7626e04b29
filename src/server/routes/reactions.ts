import { needsApproval } from "../../game/approval.ts";
import { refuse } from "../../game/refusal.ts";
import { isBanned, seatOf } from "../../game/seats.ts";
import type { Person } from "../../game/table.ts";
import { reactionRefusals } from "../../messages/en/reaction-refusals.ts";
import { PLAYER_NAMES } from "../../protocol/made-up-names.ts";
import type { ReactionKind } from "../../protocol/reactions.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import type { ServerContext } from "../context.ts";

const REACTIONS_OFF = refusalsFrom(reactionRefusals)("locked", "reactions_off");

/** Shows a reaction on every display of the table, whether it came by socket or by request. */
export async function react(
  { limits, store, tables }: ServerContext,
  table: LiveTable,
  sender: Person,
  reaction: ReactionKind,
): Promise<Refusal | undefined> {
  const { state } = table;
  if (isBanned(state, sender.id)) return explain(refuse("banned"));
  if (!state.reactionsAllowed) return REACTIONS_OFF;
  const seat = seatOf(state, sender.id);
  // Watchers share a smaller allowance of their own, so that a crowd of them cannot silence the players.
  const shared = seat ? limits.seatedReactions : limits.watcherReactions;
  const refusal = limits.reactions.take(sender.id) ?? shared.take(state.code);
  if (refusal) return refusal;
  // A socket knows its player only as they were when it opened.
  const { name } = needsApproval(state, sender.id)
    ? { name: PLAYER_NAMES.newcomer }
    : (seat ?? (await store.players.withId(sender.id)) ?? sender);
  tables.showReaction(table, { reaction, playerId: sender.id, name });
}
