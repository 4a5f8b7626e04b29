import { depart } from "../game/departure.ts";
import type { Draft } from "../game/draft.ts";
import { resetGame } from "../game/ending.ts";
import { hasRoom, seatPerson } from "../game/queue.ts";
import { settle } from "../game/schedule.ts";
import { isBanned, isHost, isQueued, seatOf } from "../game/seats.ts";
import { isPlaying, type Table } from "../game/table.ts";
import type { AvatarMove } from "../store/identity/avatar-moves.ts";
import type { Store } from "../store/store.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { Tables } from "../tables/tables.ts";

// In both directions each step looks at what is left to do, so after a crash they are simply run again.

interface AvatarDeps {
  store: Store;
  tables: Tables;
}

/**
 * Makes a table's avatars the club's, merging those that the club already knows. One who is in a game stays the
 * table's player until it is over, so that the result is theirs: the object's calls run this again.
 */
export async function joinAvatarsToClub(deps: AvatarDeps, table: LiveTable, clubCode: string): Promise<void> {
  const { store, tables } = deps;
  const { code } = table.state;
  const canMove = (state: Table, { fromId }: AvatarMove): boolean =>
    state.phase === "lobby" || state.seats.every(({ id }) => id !== fromId);
  let moves = (await store.avatars.moves.adopt(code, clubCode)).filter((move) => canMove(table.state, move));
  if (moves.length === 0) return;

  await table.amend(async (draft) => {
    moves = moves.filter((move) => canMove(draft.table, move));
    handOver(draft, moves);
    return [];
  });
  await Promise.all(moves.map((move) => store.avatars.moves.merge(code, move)));
  await showLeaderboard(table);
  for (const { fromId, to } of moves) {
    // Their pages connect again, as the club's player.
    if (table.presence.mayHavePage(fromId)) await tables.disconnect("signed_out", fromId);
    if (await store.avatars.isBanned(to.id)) await tables.removals.unseatEverywhere(to.id);
  }
}

/** Gives a table that has left a club its own players again. A game that the club's avatars are in is reset. */
export async function releaseAvatarsFromClub(deps: AvatarDeps, table: LiveTable, clubCode: string): Promise<void> {
  const { store, tables } = deps;
  const { code, ownerId, cohosts, banned, seats, queue } = table.state;
  const listedHere = [...cohosts, ...banned].filter(({ byClub }) => !byClub);
  const namedIds = [ownerId, ...[...listedHere, ...seats, ...queue].map(({ id }) => id)];
  const moves = await store.avatars.moves.split(code, clubCode, namedIds);
  if (moves.length > 0) {
    await table.amend(async (draft) => {
      const isTheirs = (id: string): boolean => moves.some(({ fromId }) => fromId === id);
      if (isPlaying(draft.table) && draft.table.seats.some(({ id }) => isTheirs(id))) resetGame(draft, null);
      handOver(draft, moves);
      return [];
    });
    await showLeaderboard(table);
  }
  // This ends only the connections whose tokens no longer count where they are.
  for (const id of await store.avatars.moves.signedIn(clubCode)) await tables.disconnect("signed_out", id);
}

function handOver(draft: Draft, moves: AvatarMove[]): void {
  for (const move of moves) {
    handOverRoles(draft, move);
    handOverSeat(draft, move);
  }
  settle(draft);
}

/** What the club has decided about someone stands, whatever the table had. */
function handOverRoles(draft: Draft, { fromId, to: { id: playerId, name } }: AvatarMove): void {
  const { ownerId, cohosts, banned } = draft.table;
  const undecided = !isHost(draft.table, playerId) && !isBanned(draft.table, playerId);
  const cohost = cohosts.find(({ id, byClub }) => id === fromId && !byClub);
  const ban = banned.find(({ id, byClub }) => id === fromId && !byClub);
  if (ownerId === fromId) draft.add({ type: "owner_set", playerId });
  if (cohost) draft.add({ type: "cohost_set", playerId: fromId, name: cohost.name, cohost: false });
  if (cohost && undecided) draft.add({ type: "cohost_set", playerId, name, cohost: true });
  if (!ban) return;
  draft.add({ type: "ban_set", playerId: fromId, name: ban.name, banned: false });
  if (!undecided) return;
  draft.add({ type: "ban_set", playerId, name: ban.name, banned: true, ...(ban.hidden && { hidden: true }) });
  if (ban.hidden) draft.add({ type: "profile_removed", playerId, name: ban.name, picture: true });
}

/** A place in the queue goes to its end. A newcomer whom no host has let in must ask again. */
function handOverSeat(draft: Draft, { fromId, to }: AvatarMove): void {
  const waits = draft.table.queue.some(({ id, pending }) => id === fromId && !pending);
  const hadPlace = waits || seatOf(draft.table, fromId) !== undefined;
  depart(draft, [fromId], "left");
  const { table } = draft;
  if (!hadPlace || table.reservedBy || isBanned(table, to.id) || seatOf(table, to.id) || isQueued(table, to.id)) return;
  if (hasRoom(table)) seatPerson(draft, to);
  else draft.add({ type: "queued", playerId: to.id, name: to.name, following: true });
}

function showLeaderboard(table: LiveTable): Promise<void> {
  return table.amend(async (draft) => {
    draft.add({ type: "leaderboard_edited", how: "renamed" });
    return [];
  });
}
