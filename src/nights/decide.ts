import { MIN_PLAYERS } from "../game/house-rules.ts";
import type { NightCommand } from "./commands.ts";
import type { NightDraft } from "./draft.ts";
import { canBeDealt, entrantOf, isBeingPlayed, isOver, MOST_ENTRANTS, type Night, takesEntries } from "./night.ts";
import { isListed } from "./points.ts";
import type { NightReason } from "./refusal.ts";

export interface Actor {
  id: string;
  host: boolean;
  banned: boolean;
  avatar: boolean;
}

/** Adds what follows from a command, or says why it is refused. `inWorldTables` is how many are online. */
export function decideNight(
  draft: NightDraft,
  command: NightCommand,
  actor: Actor,
  inWorldTables: number,
): NightReason | undefined {
  const { night, now } = draft;
  if (command.type !== "enter" && command.type !== "withdraw" && !actor.host) return "night_hosts_only";
  if (isOver(night)) return "night_over";
  switch (command.type) {
    case "enter":
      return enter(draft, actor, inWorldTables);
    case "withdraw":
      if (entrantOf(night, actor.id)?.status !== "in") return "not_entered";
      draft.add({ type: "withdrew", playerId: actor.id });
      break;
    case "start":
      if (isBeingPlayed(night)) return "night_under_way";
      if (night.entrants.filter(canBeDealt).length < MIN_PLAYERS) return "too_few_entrants";
      if (night.paused) draft.add({ type: "pause_set", paused: false });
      draft.add({ type: "deal_due", at: now });
      break;
    case "pause":
      if (!night.paused) draft.add({ type: "pause_set", paused: true });
      break;
    case "resume":
      if (!night.paused) break;
      draft.add({ type: "pause_set", paused: false });
      // The wait for entrants counts from the due time, and the pause must not use it up.
      if (night.dealAt !== null && night.dealAt < now) draft.add({ type: "deal_due", at: now });
      break;
    case "remove": {
      const target = entrantOf(night, command.playerId);
      if (!target) return "target_not_entered";
      if (target.status !== "removed") draft.add({ type: "removed", playerId: target.id });
      break;
    }
    case "stop_repeating":
      if (night.plan.weekly) draft.add({ type: "repeating_stopped" });
      break;
    case "cancel":
      draft.add({ type: "cancelled", reason: "host" });
  }
}

/** Entering twice is harmless, so that a request whose answer was lost can be sent again. */
function enter(draft: NightDraft, { id, avatar, banned }: Actor, inWorldTables: number): NightReason | undefined {
  const { night } = draft;
  const known = entrantOf(night, id);
  if (banned) return "banned_from_club";
  if (known?.status === "removed") return "removed_from_night";
  if (known && canBeDealt(known)) return undefined;
  if (!known && !takesEntries(night)) return "entry_closed";
  if (!known && night.entrants.filter(isListed).length >= MOST_ENTRANTS) return "night_full";
  if (avatar && known?.status !== "in" && avatarsIn(night) >= inWorldTables * night.plan.tableSize) {
    return "in_world_full";
  }
  draft.add({ type: "entered", playerId: id, avatar });
}

function avatarsIn({ entrants }: Night): number {
  return entrants.filter((entrant) => entrant.avatar && canBeDealt(entrant)).length;
}
