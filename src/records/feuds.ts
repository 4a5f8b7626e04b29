import { chosenGiftsOf, culpritOf } from "../game/vendetta.ts";
import type { GameRecord } from "./game-record.ts";
import { exitsOf } from "./game-story.ts";

// Who did what to whom in a game of Vendetta. A Classic record has no gifts, and so no feuds.

export interface Feud {
  giverId: string;
  targetId: string;
  /** How often the giver aimed at the target, and how often the target aimed back, which is never more. */
  aimed: number;
  returned: number;
}

export interface FatalGift {
  victimId: string;
  /** Null if it came from the ghosts. */
  giverId: string | null;
  /** A Direct Hit took the last life, or a Plot Twist passed the peril that the victim never escaped. */
  outcome: "direct_hit" | "plot_twist";
  /** The roll that found it, from 1, and the number. */
  roll: number;
  value: number;
}

/** Each pair in which one aimed at the other more than once, the most persistent giver's first. */
export function feudsOf({ players, rolls }: GameRecord): Feud[] {
  const count = (giverId: string, targetId: string): number =>
    rolls.filter((roll) => chosenGiftsOf(roll)[giverId]?.targetId === targetId).length;
  return players
    .flatMap(({ id: first }, seat) =>
      players.slice(seat + 1).map(({ id: second }): Feud => {
        const [giverId, targetId] = count(first, second) >= count(second, first) ? [first, second] : [second, first];
        return { giverId, targetId, aimed: count(giverId, targetId), returned: count(targetId, giverId) };
      }),
    )
    .filter(({ aimed }) => aimed > 1)
    .toSorted((a, b) => b.aimed - a.aimed || b.returned - a.returned);
}

/** In the order of going out. Nobody is to blame for a departure, or for a peril that was drawn or inherited. */
export function fatalGiftsOf(record: GameRecord): FatalGift[] {
  return [...exitsOf(record)].flatMap(([victimId, exit]) => {
    if (exit.how !== "direct_hit" && exit.how !== "no_shield") return [];
    const last = exit.roll - 1;
    const handover = record.rolls.slice(0, last).findLastIndex(({ perilId }) => perilId !== victimId);
    return giftFoundBy(record, last, victimId) ?? giftFoundBy(record, handover, victimId) ?? [];
  });
}

/** The number that a roll showed, if it was the victim's by someone's choice. */
function giftFoundBy({ rolls }: GameRecord, index: number, victimId: string): FatalGift | undefined {
  const roll = rolls[index];
  if (!roll || roll.outcome === "no_shield" || !roll.picks[victimId]?.includes(roll.value)) return undefined;
  const giverId = culpritOf(roll);
  if (giverId === undefined) return undefined;
  return { victimId, giverId, outcome: roll.outcome, roll: index + 1, value: roll.value };
}
