import type { Fact } from "../../game/events.ts";

/** Whose name or picture a fact may be the first in its log to hold. A table's name may be made from its owner's. */
export function mentionedBy(fact: Fact): string | undefined {
  switch (fact.type) {
    case "table_opened":
      return fact.ownerId;
    case "joined":
      return fact.bot ? undefined : fact.playerId;
    case "queued":
    case "ban_set":
    case "cohost_set":
      return fact.playerId;
    default:
      return undefined;
  }
}
