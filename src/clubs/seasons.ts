import type { Refusal } from "../protocol/refusal.ts";
import type { Club } from "../store/club/clubs.ts";
import type { Store } from "../store/store.ts";
import { refuseAtClub } from "./club-refusals.ts";
import { startOfNextMonth, timeZoneSchema } from "./local-time.ts";

const MOST_CLOSED_AT_ONCE = 200;

export async function setCalendar(
  { clubs }: Store,
  club: Club,
  wanted: { timeZone: string; monthly: boolean },
): Promise<Refusal | undefined> {
  const timeZone = timeZoneSchema.safeParse(wanted.timeZone).data;
  if (!timeZone) return refuseAtClub("invalid", "unknown_time_zone");
  await clubs.setCalendar(club.code, timeZone, wanted.monthly ? startOfNextMonth(Date.now(), timeZone) : null);
}

/** The owner names the season, so that a second press or a resent request does not close the next one. */
export async function closeSeason({ clubs }: Store, club: Club, season: number): Promise<Refusal | undefined> {
  const { number, beganAt } = club.season;
  if (season > number) return refuseAtClub("not_found", "no_such_season", { season });
  const closed = season === number && (await clubs.seasons.close(club.code, { number, beganAt, endedAt: Date.now() }));
  return closed ? undefined : refuseAtClub("stale_round", "season_already_closed", { season });
}

/** However many months the server was down, one season closes, and the next runs to the end of this month. */
export async function closeDueSeasons({ clubs }: Store, now: number): Promise<void> {
  const close = async (code: string): Promise<void> => {
    const club = await clubs.find(code);
    if (!club?.season.endsAt || club.season.endsAt > now) return;
    const { number, beganAt, endsAt } = club.season;
    const nextEndsAt = startOfNextMonth(now, club.timeZone);
    await clubs.seasons.close(code, { number, beganAt, endedAt: endsAt, nextEndsAt });
  };
  await Promise.all((await clubs.seasons.dueBy(now, MOST_CLOSED_AT_ONCE)).map(close));
}
