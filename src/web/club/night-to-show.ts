import type { NightSummary } from "../../protocol/schemas/nights.ts";

const MINUTE = 60_000;
const CHAMPION_STAYS = { least: 2 * MINUTE, most: 60 * MINUTE };
/** From this long before a night, the room needs its QR code. */
const DOORS_OPEN = 30 * MINUTE;

type Night = Pick<NightSummary, "code" | "phase" | "startsAt" | "endedAt" | "entrants">;

/** The night for a club's board, if any. Each list is in the order that the server gives it. */
export function nightToShow([next]: Night[], past: Night[], now: number): string | undefined {
  if (next && next.phase !== "open") return next.code;
  const won = past.find(({ phase }) => phase === "finished");
  const imminent = next && (next.startsAt === null ? next.entrants > 0 : next.startsAt - now <= DOORS_OPEN);
  const stay = imminent ? CHAMPION_STAYS.least : CHAMPION_STAYS.most;
  return won && now - (won.endedAt ?? 0) < stay ? won.code : next?.code;
}
