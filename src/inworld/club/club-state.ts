import { joinAvatarsToClub } from "../../clubs/avatars.ts";
import type { NightSummary, NightView } from "../../protocol/schemas/nights.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import type { InworldDeps } from "../context.ts";

/** With a call every 10 s at the least, this keeps the table well within the minute for which it counts as online. */
const MARK_SEEN_EVERY = 20_000;
/** How long the tables go on showing a night's champion. */
const ENDING_SHOWN_FOR = 3 * 60_000;
/** A night that starts later than this gives way to one that waits for its host. */
const TONIGHT = 6 * 60 * 60_000;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export interface RoomTable {
  code: string;
  name: string;
  /** One owner's tables all have the same name, and a night's own tables have numbers. */
  letter: string;
  online: boolean;
}

/** What an in-world table knows of its club. */
export interface ClubState {
  code: string;
  name: string;
  /** Set if the leaderboard shows the club's season. */
  season: number | undefined;
  /** The in-world ones, oldest first. */
  tables: RoomTable[];
  /** The one to enter: under way, or else the next. */
  night: NightView | undefined;
  /** The one that the displays tell of. It may have just ended. */
  shownNight: NightView | undefined;
}

/** Notes that the object is online, and merges any avatar that was in a game when the table joined. */
export async function checkInWithClub(deps: InworldDeps, table: LiveTable): Promise<void> {
  const { code, clubCode } = table.state;
  const link = clubCode && (await deps.store.clubs.tables.linkOf(code));
  if (!link) return;
  if (Math.abs(Date.now() - (link.seenAt ?? 0)) >= MARK_SEEN_EVERY) await deps.store.clubs.tables.markSeen(code);
  await joinAvatarsToClub(deps, table, link.clubCode);
}

/** For a table in no club this reads nothing. */
export async function clubStateOf({ store, nights }: InworldDeps, table: LiveTable): Promise<ClubState | undefined> {
  const { code, clubCode, reservedBy } = table.state;
  const club = clubCode && (await store.clubs.find(clubCode));
  if (!club) return undefined;
  const inWorld = (await store.clubs.tables.listed(club.code)).filter((each) => each.inWorld);
  const next = nightToOffer(await nights.upcoming(club.code), reservedBy);
  const night = next && (await nights.view(next.code));
  const underWay = night !== undefined && night.phase !== "open";
  const last = underWay ? undefined : await store.nights.endedSince(club.code, Date.now() - ENDING_SHOWN_FOR);
  const ended = last ? await nights.view(last) : undefined;
  // Calling off a later night is no news while an earlier one is open.
  const isNews = ended && (ended.heat > 0 || !night || ended.nextCode === night.code);
  return {
    code: club.code,
    name: club.name,
    season: inWorld.some((each) => each.code === code && each.showsSeason) ? club.season.number : undefined,
    tables: inWorld.map(({ code, name, online }, index) => ({ code, name, online, letter: letterAt(index) })),
    night,
    shownNight: isNews ? ended : night,
  };
}

export function roomTable(club: ClubState, code: string | undefined): RoomTable | undefined {
  return club.tables.find((table) => table.code === code);
}

/** The code of the table where this player has a game that is not over. */
export function dealtTo({ tables }: NightView, playerId: string): string | undefined {
  return tables.find(({ playerIds, result }) => result === null && playerIds.includes(playerId))?.code;
}

function nightToOffer(upcoming: NightSummary[], reservedBy: string | null): NightSummary | undefined {
  const isTonight = ({ phase, startsAt }: NightSummary): boolean =>
    phase !== "open" || startsAt === null || startsAt - Date.now() < TONIGHT;
  return upcoming.find(({ code }) => code === reservedBy) ?? upcoming.find(isTonight) ?? upcoming[0];
}

/** A to Z, then AA. */
function letterAt(index: number): string {
  const last = LETTERS.charAt(index % LETTERS.length);
  return index < LETTERS.length ? last : letterAt(Math.floor(index / LETTERS.length) - 1) + last;
}
