import type { HouseRules } from "../../game/house-rules.ts";
import type { Interruption } from "../game-record.ts";

// A record places each interruption between two rolls, and says no more of when it came.

type Group = [Interruption, ...Interruption[]];

/** Joins the time-outs that may have come at one moment. That needs everyone's clocks to run at once. */
export function groupsOf(interruptions: Interruption[], rules: HouseRules): Group[] {
  const groups: Group[] = [];
  for (const interruption of interruptions) {
    const previous = groups.at(-1);
    const together = rules.picking === "together" && interruption.kind === "timed_out";
    if (together && previous?.[0].kind === "timed_out") previous.push(interruption);
    else groups.push([interruption]);
  }
  return groups;
}

/** How many round numbers the interruptions between two rolls can have used up. */
export function roundsVoidedBy(interruptions: Interruption[], rules: HouseRules): { least: number; most: number } {
  let least = 0;
  let most = 0;
  let mayBeInReveal = rules.pace !== "instant" && interruptions[0]?.afterRolls !== 0;
  for (const group of groupsOf(interruptions, rules)) {
    const [{ kind }] = group;
    // No clock runs and no picks can be replaced in a reveal, so either shows that it was over.
    if (kind === "timed_out" || kind === "picks_replaced") mayBeInReveal = false;
    if (kind === "picks_replaced" || kind === "reset") continue;
    if (!mayBeInReveal) least++;
    most += group.length;
  }
  return { least, most };
}
