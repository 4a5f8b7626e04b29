import { admit } from "../game/approval.ts";
import { depart } from "../game/departure.ts";
import type { Draft } from "../game/draft.ts";
import { shownNameOf } from "../game/moderation.ts";
import { settle } from "../game/schedule.ts";
import { isPending } from "../game/seats.ts";
import type { Listed, Person } from "../game/table.ts";
import type { ClubBan } from "../store/club/club-people.ts";
import { STAND_INS } from "../tables/live/people.ts";

/** Who hosts a club, and whom it has banned. */
export interface ClubLists {
  hosts: Person[];
  bans: ClubBan[];
}

/** Adds whatever makes the table's lists agree with its club's, and nothing if they do. Its own owner is left alone. */
export function copyLists(draft: Draft, lists: ClubLists): void {
  const before = draft.facts.length;
  const hosts = lists.hosts.filter(({ id }) => id !== draft.table.ownerId);
  const bans = lists.bans.filter(({ id }) => id !== draft.table.ownerId);
  liftLapsed(draft, { hosts, bans });
  for (const host of hosts) addHost(draft, host);
  const newlyBanned = bans.filter((ban) => addBan(draft, ban)).map(({ id }) => id);
  depart(draft, newlyBanned, "kicked");
  if (draft.facts.length > before) settle(draft);
}

/** What the table had decided for itself stays. */
function liftLapsed(draft: Draft, { hosts, bans }: ClubLists): void {
  for (const { id: playerId, name, byClub, alsoOwn = false } of draft.table.cohosts) {
    if (!byClub || hosts.some(({ id }) => id === playerId)) continue;
    draft.add({ type: "cohost_set", playerId, name, cohost: alsoOwn });
  }
  for (const { id: playerId, name, byClub, alsoOwn = false, hidden } of draft.table.banned) {
    if (!byClub || bans.some(({ id }) => id === playerId)) continue;
    draft.add({ type: "ban_set", playerId, name, banned: alsoOwn, ...(alsoOwn && hidden && { hidden }) });
  }
}

function marksOver(listed: Listed | undefined): Pick<Listed, "byClub" | "alsoOwn"> {
  return listed && (listed.alsoOwn || !listed.byClub) ? { byClub: true, alsoOwn: true } : { byClub: true };
}

function addHost(draft: Draft, host: Person): void {
  const { id: playerId, name } = host;
  const listed = draft.table.cohosts.find(({ id }) => id === playerId);
  if (listed?.byClub) return;
  const ban = draft.table.banned.find(({ id }) => id === playerId);
  if (ban) draft.add({ type: "ban_set", playerId, name: ban.name, banned: false });
  draft.add({ type: "cohost_set", playerId, name, cohost: true, ...marksOver(listed) });
  if (isPending(draft.table, playerId)) admit(draft, host);
}

/** True if that changed anything. */
function addBan(draft: Draft, ban: ClubBan): boolean {
  const { table } = draft;
  const playerId = ban.id;
  const listed = table.banned.find(({ id }) => id === playerId);
  const hides = ban.hidden && !listed?.hidden;
  if (listed?.byClub && !hides) return false;
  const name = hides ? STAND_INS.hidden : (shownNameOf(table, playerId, STAND_INS) ?? ban.name);
  const hidden = hides || listed?.hidden;
  draft.add({ type: "ban_set", playerId, name, banned: true, ...marksOver(listed), ...(hidden && { hidden }) });
  if (hides) draft.add({ type: "profile_removed", playerId, name, picture: true });
  return true;
}
