import { isPlaying } from "../../../game/table.ts";
import { glanceAt } from "../../../protocol/glance.ts";
import type { ClubView } from "../../../protocol/schemas/clubs.ts";
import type { TableGlance } from "../../../protocol/schemas/nights.ts";
import type { Club } from "../../../store/club/clubs.ts";
import type { ServerContext } from "../../context.ts";

export async function clubViewOf(context: ServerContext, club: Club): Promise<ClubView> {
  const { players, clubs } = context.store;
  const { code, name, ownerId, timeZone, season } = club;
  const [owner, cohosts, tables, games, nights] = await Promise.all([
    players.withId(ownerId),
    clubs.people.cohosts(code),
    clubs.tables.listed(code),
    gamesAt(context, code),
    context.nights.upcoming(code),
  ]);
  const ownerName = owner?.name ?? "";
  return { code, name, ownerId, now: Date.now(), ownerName, cohosts, timeZone, season, tables, games, nights };
}

async function gamesAt({ store, tables }: ServerContext, clubCode: string): Promise<TableGlance[]> {
  const playing = await Promise.all((await store.clubs.tables.playing(clubCode)).map((code) => tables.open(code)));
  return playing.flatMap((table) => (table && isPlaying(table.state) ? [glanceAt(table.state)] : []));
}
