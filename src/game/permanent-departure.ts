import { depart } from "./departure.ts";
import type { Draft } from "./draft.ts";
import { settle } from "./schedule.ts";
import { pendingIn } from "./seats.ts";
import type { Departure } from "./table.ts";

/** Takes someone who can never come back out of their seat, the queue and the co-hosts. */
export function departForGood(draft: Draft, playerId: string, reason: Departure): void {
  const cohost = draft.table.cohosts.find(({ id }) => id === playerId);
  if (cohost) draft.add({ type: "cohost_set", playerId, name: cohost.name, cohost: false });
  depart(draft, [playerId], reason);
  settle(draft);
}

/** With no host left, nobody could ever lift what keeps players waiting for one. */
export function openToAll(draft: Draft, byId: string): void {
  if (draft.table.locked) draft.add({ type: "lock_set", locked: false, byId });
  if (draft.table.approvalRequired) draft.add({ type: "approval_set", required: false });
  // The table knows them only by a stand-in. They can join at once.
  depart(
    draft,
    pendingIn(draft.table).map(({ id }) => id),
    "kicked",
  );
  settle(draft);
}
