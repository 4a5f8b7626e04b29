import type { Refusal } from "../protocol/refusal.ts";
import type { ClubCommand } from "../protocol/schemas/clubs.ts";
import type { Club } from "../store/club/clubs.ts";
import { parseCode } from "../store/random-keys.ts";
import { STAND_INS } from "../tables/live/people.ts";
import { refuseModeration } from "../tables/moderation-refusals.ts";
import { CLUB_CAPS } from "./caps.ts";
import type { ClubDeps } from "./club-deps.ts";
import { CLUB_HOSTS_ONLY, CLUB_OWNER_ONLY, refuseAtClub } from "./club-refusals.ts";
import { addTable, removeTable } from "./club-tables.ts";
import { closeSeason, setCalendar } from "./seasons.ts";
import { syncTables } from "./table-sync.ts";

type CommandOf<Type extends ClubCommand["type"]> = Extract<ClubCommand, { type: Type }>;

interface Call extends ClubDeps {
  club: Club;
  actorId: string;
}

const FOR_ANY_HOST = new Set<ClubCommand["type"]>(["ban", "unban", "show_season"]);
const NO_SUCH_PLAYER = refuseModeration("not_found", "no_such_player");
const NOT_IN_CLUB = refuseAtClub("not_found", "table_not_in_club");

export async function refusalUnlessHost(
  { store }: Pick<ClubDeps, "store">,
  club: Club,
  playerId: string,
): Promise<Refusal | undefined> {
  return (await store.clubs.hostIds(club)).includes(playerId) ? undefined : CLUB_HOSTS_ONLY;
}

export function refusalUnlessOwner(club: Club, playerId: string): Refusal | undefined {
  return playerId === club.ownerId ? undefined : CLUB_OWNER_ONLY;
}

/** Resolves with nothing once the change is stored and every table of the club has it. */
export async function runCommand(call: Call, command: ClubCommand): Promise<Refusal | undefined> {
  const { club, actorId } = call;
  const refusal = FOR_ANY_HOST.has(command.type)
    ? await refusalUnlessHost(call, club, actorId)
    : refusalUnlessOwner(club, actorId);
  return refusal ?? handle(call, command);
}

async function handle(call: Call, command: ClubCommand): Promise<Refusal | undefined> {
  const { store, club } = call;
  switch (command.type) {
    case "rename":
      await store.clubs.rename(club.code, command.name);
      return undefined;
    case "set_seasons":
      return setCalendar(store, club, command);
    case "close_season":
      return closeSeason(store, club, command.season);
    case "set_cohost":
      return (await setCohost(call, command)) ?? syncAll(call);
    case "ban":
      return (await ban(call, command)) ?? syncAll(call);
    case "unban":
      return (await unban(call, command)) ?? syncAll(call);
    case "add_table":
      return addOwnTable(call, command);
    case "remove_table": {
      const table = await call.tables.openEvenIfClosed(command.tableCode.toUpperCase());
      return table ? removeTable(call, table, club.code) : NOT_IN_CLUB;
    }
    case "show_season": {
      const code = parseCode(command.tableCode) ?? "";
      if ((await store.clubs.tables.linkOf(code))?.clubCode !== club.code) return NOT_IN_CLUB;
      await store.clubs.tables.showSeason(code, command.shown);
      return undefined;
    }
  }
}

/** Not only those marked as unsynced: one that a peer added in the same moment may have been passed over. */
async function syncAll(call: Call): Promise<undefined> {
  await syncTables(call, await call.store.clubs.tables.codesOf(call.club.code));
}

async function setCohost({ store, club }: Call, command: CommandOf<"set_cohost">): Promise<Refusal | undefined> {
  const { people } = store.clubs;
  const id = await people.currentId(club.code, command.playerId);
  if (!id) return NO_SUCH_PLAYER;
  if (id === club.ownerId) return refuseAtClub("invalid", "club_owner_is_host");
  if (!command.cohost) return void (await people.remove(club.code, id, "cohost"));
  if (!(await people.ableToHost(id))) return refuseAtClub("invalid", "cannot_host_club");
  const role = await people.roleOf(club.code, id);
  if (role === "banned") return refuseAtClub("banned", "club_target_banned");
  const most = CLUB_CAPS.cohosts;
  if (!role && (await people.cohosts(club.code)).length >= most) {
    return refuseAtClub("too_large", "club_cohosts_full", { most });
  }
  await people.addCohost(club.code, id);
}

async function ban({ store, club, actorId }: Call, command: CommandOf<"ban">): Promise<Refusal | undefined> {
  const { people } = store.clubs;
  const id = await people.currentId(club.code, command.playerId);
  if (!id) return NO_SUCH_PLAYER;
  if (id === club.ownerId) return refuseAtClub("invalid", "cannot_ban_club_owner");
  const role = await people.roleOf(club.code, id);
  if (role === "cohost" && actorId !== club.ownerId) return refuseAtClub("not_owner", "cannot_ban_club_cohost");
  const most = CLUB_CAPS.bans;
  if (role !== "banned" && (await people.bans(club.code)).length >= most) {
    return refuseAtClub("too_large", "club_bans_full", { most });
  }
  await people.ban(club.code, id, command.hide ? STAND_INS.hidden : undefined);
}

async function unban({ store, club }: Call, { playerId }: CommandOf<"unban">): Promise<Refusal | undefined> {
  const { people } = store.clubs;
  const id = (await people.currentId(club.code, playerId)) ?? playerId;
  if ((await people.roleOf(club.code, id)) !== "banned") return refuseAtClub("not_found", "not_banned_from_club");
  await people.remove(club.code, id, "banned");
}

async function addOwnTable(call: Call, { tableCode }: CommandOf<"add_table">): Promise<Refusal | undefined> {
  const table = await call.tables.open(tableCode);
  // An unknown code is refused just like a stranger's, or this would be a way to find tables.
  if (table?.state.ownerId !== call.actorId) return refuseAtClub("not_owner", "not_your_table");
  return addTable(call, call.club.code, table);
}
