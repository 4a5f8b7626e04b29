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
export async function closeSeason(store: Store, club: Club, season: number): Promise<Refusal | undefined> {
  if (season > club.season.number) return refuseAtClub("not_found", "no_such_season", { season });
  const closed = season === club.season.number && (await close(store, club, Date.now()));
  return closed ? undefined : refuseAtClub("stale_round", "season_already_closed", { season });
}

export async function closeDueSeasons(store: Store, now: number): Promise<void> {
  const closeIfDue = async (code: string): Promise<void> => {
    const club = await store.clubs.find(code);
    if (club?.season.endsAt && club.season.endsAt <= now) await close(store, club, now);
  };
  await Promise.all((await store.clubs.seasons.dueBy(now, MOST_CLOSED_AT_ONCE)).map(closeIfDue));
}

/** One that is overdue ends when it should have. However many months late that is, the next runs to this month's end. */
function close({ clubs }: Store, { code, season, timeZone }: Club, now: number): Promise<boolean> {
  const { number, beganAt, endsAt } = season;
  if (endsAt === null || endsAt > now) return clubs.seasons.close(code, { number, beganAt, endedAt: now });
  return clubs.seasons.close(code, { number, beganAt, endedAt: endsAt, nextEndsAt: startOfNextMonth(now, timeZone) });
}
