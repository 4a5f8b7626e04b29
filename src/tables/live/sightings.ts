import type { Sightings } from "../../game/draft.ts";
import { unconfirmed } from "../../game/queue.ts";
import type { Table } from "../../game/table.ts";
import type { Presence } from "./presence.ts";

/** Someone who is there was seen now, so the table wakes to look again before their time could have run out. */
export function sightingsAt(table: Table, presence: Presence, now: number, resumedAt: number): Sightings {
  const followers = unconfirmed(table).filter(({ id, following }) => following || presence.isFollowing(id));
  return {
    host: Math.min(now, whenHostWasSeen(table, presence, now)),
    followers: new Map(followers.map(({ id }) => [id, Math.max(presence.seenAt(id, now), resumedAt)])),
  };
}

/** Infinity while one is there. */
export function whenHostWasSeen({ ownerId, cohosts }: Table, presence: Presence, now: number): number {
  const hostIds = [ownerId, ...cohosts.map(({ id }) => id)];
  return Math.max(...hostIds.map((id) => (presence.has(id) ? Infinity : presence.seenAt(id, now))));
}
