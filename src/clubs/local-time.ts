import { TZDate } from "@date-fns/tz";
import { z } from "zod";

export const timeZoneSchema = z.string().max(64).refine(isTimeZone, "expected a time zone such as Europe/London");

export function startOfNextMonth(time: number, timeZone: string): number {
  const date = new TZDate(time, timeZone);
  return new TZDate(date.getFullYear(), date.getMonth() + 1, 1, timeZone).getTime();
}

/** The same time on the clock there, even if the clocks change in between. */
export function aWeekLater(time: number, timeZone: string): number {
  const date = new TZDate(time, timeZone);
  date.setDate(date.getDate() + 7);
  return date.getTime();
}

function isTimeZone(timeZone: string): boolean {
  try {
    return !!new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    return false;
  }
}
