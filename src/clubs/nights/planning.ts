import { QUICK_RULES } from "../../game/house-rules.ts";
import { planRefusals } from "../../messages/en/night-refusals.ts";
import type { Plan } from "../../nights/night.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import type { PlanRequest } from "../../protocol/schemas/nights.ts";

const refuse = refusalsFrom(planRefusals);

/** A form gives the time to the minute, and a device's clock may be slow. */
const LATE_START_ALLOWED = 5 * 60_000;
const LONGEST_NOTICE = 366 * 24 * 60 * 60_000;
const MOST_PLANNED = 20;

/** `planned` is how many of the club's nights are not over. */
export function planFrom(request: PlanRequest, planned: number, now: number): Plan | Refusal {
  const { heats, tableSize, breakSeconds, weekly } = request;
  const rules = { ...QUICK_RULES, ...request.rules };
  const startsAt = typeof request.startsAt === "string" ? Date.parse(request.startsAt) : (request.startsAt ?? null);
  if (rules.turnSeconds === 0) return refuse("invalid", "night_needs_clock");
  if (startsAt === null && weekly) return refuse("invalid", "weekly_needs_time");
  if (startsAt !== null && startsAt < now - LATE_START_ALLOWED) return refuse("invalid", "starts_in_past");
  if (startsAt !== null && startsAt > now + LONGEST_NOTICE) return refuse("invalid", "starts_too_late");
  if (planned >= MOST_PLANNED) return refuse("too_large", "too_many_nights", { count: MOST_PLANNED });
  return { heats, tableSize, rules, breakSeconds, startsAt, weekly };
}
