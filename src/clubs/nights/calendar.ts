import { createEvent } from "ics";
import { nightCalendar } from "../../messages/en/night-calendar.ts";
import type { NightView } from "../../protocol/schemas/nights.ts";
import { clubLabel } from "../../protocol/text/club-name.ts";

/** About what a Quick game at a full table takes. */
const MINUTES_A_GAME = 10;

export function calendarOf({ club, heats, breakSeconds, phase }: NightView, startsAt: number, url: string): string {
  const { value, error } = createEvent({
    uid: url,
    url,
    productId: "Peril Dice",
    title: nightCalendar.title({ club: clubLabel(club.name) }),
    description: nightCalendar.description({ heats, url }),
    start: startsAt,
    startInputType: "utc",
    duration: { minutes: (heats + 1) * MINUTES_A_GAME + Math.ceil((heats * breakSeconds) / 60) },
    status: phase === "cancelled" ? "CANCELLED" : "CONFIRMED",
  });
  if (!value) throw error;
  return value;
}
