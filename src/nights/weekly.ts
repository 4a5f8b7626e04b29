import type { NightFactOf } from "./events.ts";
import { isOver, type Night } from "./night.ts";

/** After so many weeks in a row with too few entrants, a night stops repeating. */
const MOST_MISSED_WEEKS = 4;

/** The night that follows a weekly one which has just ended, if there is to be one. */
export function nextWeeksNight(
  night: Night,
  now: number,
  aWeekLater: (time: number) => number,
): Omit<NightFactOf<"planned">, "code"> | undefined {
  const { clubCode, plan, nextCode, cancelledFor, heat } = night;
  const missedWeeks = cancelledFor === "too_few" && heat === 0 ? night.missedWeeks + 1 : 0;
  if (!isOver(night) || nextCode || !plan.weekly || plan.startsAt === null) return undefined;
  if (missedWeeks >= MOST_MISSED_WEEKS) return undefined;
  let startsAt = aWeekLater(plan.startsAt);
  while (startsAt <= now) startsAt = aWeekLater(startsAt);
  return { type: "planned", clubCode, plan: { ...plan, startsAt }, missedWeeks };
}
