import type { HouseRules } from "./house-rules.ts";
import type { Status, StatusKind, Table } from "./table.ts";
import { TITLE } from "./table.ts";

export interface Timing {
  reveal: number;
  status: number;
  botPause: number;
}

export const TIMINGS: Record<HouseRules["pace"], Timing> = {
  classic: { reveal: 2000, status: 8000, botPause: 1000 },
  brisk: { reveal: 1500, status: 3000, botPause: 300 },
  instant: { reveal: 0, status: 0, botPause: 0 },
};

/** Humans who are all out should not have to sit through a slow game of bots. */
export function timingOf({ rules, seats }: Table): Timing {
  if (rules.pace !== "classic") return TIMINGS[rules.pace];
  const humans = seats.filter((seat) => !seat.bot);
  return humans.length > 0 && humans.every((seat) => seat.lives === 0) ? TIMINGS.brisk : TIMINGS.classic;
}

export function statusFrom(table: Table, kind: StatusKind, at: number): Status {
  const { status } = timingOf(table);
  return status === 0 ? TITLE : { kind, until: at + status };
}
