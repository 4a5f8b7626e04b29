import {
  isAbsent,
  isBeingPlayed,
  isOver,
  MOST_ENTRANTS,
  type Night,
  takesEntries,
  upNext,
} from "../../nights/night.ts";
import { isListed, pointsOf, standingsOf } from "../../nights/points.ts";
import type { NightSummary, NightView } from "../../protocol/schemas/nights.ts";
import type { Store } from "../../store/store.ts";

export async function summaryOf({ nightReads }: Store, night: Night): Promise<NightSummary> {
  const { code, clubCode, phase, heat, plan, championId, endedAt } = night;
  const champion =
    championId === null ? undefined : (await nightReads.profiles(clubCode, [championId])).get(championId);
  const entrants = night.entrants.filter(isListed).length;
  return { code, phase, heat, ...plan, entrants, championId, championName: champion?.name ?? null, endedAt };
}

/** Names are looked up each time, so a rename or an erasure shows at once. */
export async function nightViewOf(store: Store, night: Night): Promise<NightView | undefined> {
  const { seq, clubCode, paused, dealAt, sittingOut, draw, cancelledFor, nextCode } = night;
  const club = await store.clubs.find(clubCode);
  if (!club) return undefined;
  const summary = await summaryOf(store, night);
  const standings = standingsOf(night);
  const entrantIds = standings.map(({ id }) => id);
  const profiles = await store.nightReads.profiles(clubCode, entrantIds);
  const tableNames = new Map((await store.nightReads.tables(clubCode)).map(({ code, name }) => [code, name]));
  return {
    ...summary,
    seq,
    now: Date.now(),
    club: { code: club.code, name: club.name },
    hostIds: await store.clubs.hostIds(club),
    paused,
    takesEntries: takesEntries(night) && summary.entrants < MOST_ENTRANTS,
    upNext: isOver(night) || (isBeingPlayed(night) && !night.deal) ? null : upNext(night),
    dealAt,
    tables: night.tables.map((table) => ({ ...table, name: tableNames.get(table.code) ?? table.code })),
    sittingOut,
    standings: standings.map((entrant) => ({
      playerId: entrant.id,
      name: profiles.get(entrant.id)?.name ?? "",
      place: entrant.place,
      points: pointsOf(entrant.score),
      heatsWon: entrant.heatsWon,
      status: entrant.status === "in" && isAbsent(entrant) ? "absent" : entrant.status,
      avatar: entrant.avatar,
    })),
    draw,
    cancelledFor,
    nextCode,
  };
}

/** A phone shows the leaders and its own player, and 200 of them should not each be sent 200 rows. */
export function withTopOnly(view: NightView, top: number | undefined, playerId: string | undefined): NightView {
  if (top === undefined) return view;
  return { ...view, standings: view.standings.filter((row, index) => index < top || row.playerId === playerId) };
}
