import { CAPS } from "./caps.ts";
import type { Draft } from "./draft.ts";
import type { Fact } from "./events.ts";
import { isHost, seatOf } from "./seats.ts";
import type { Profile, Table } from "./table.ts";

/** Whether they would have to be let in. Until then the table holds neither their name nor their picture. */
export function needsApproval(table: Table, playerId: string): boolean {
  if (!table.approvalRequired || isHost(table, playerId) || seatOf(table, playerId)) return false;
  const queued = table.queue.find(({ id }) => id === playerId);
  return queued ? !!queued.pending : !table.regulars.includes(playerId);
}

export function admit(draft: Draft, { id: playerId, name, picture }: Profile): void {
  draft.add({ type: "admission_set", playerId, name, admitted: true, ...(picture && { picture }) });
}

/** Those who are seated stay. Newcomers who are already in the queue must be let in like any others. */
export function requireApproval(draft: Draft, standIn: string): void {
  draft.add({ type: "approval_set", required: true });
  const { table } = draft;
  for (const { id, pending } of table.queue) {
    if (pending || isHost(table, id) || table.regulars.includes(id)) continue;
    draft.add({ type: "admission_set", playerId: id, name: standIn, admitted: false });
  }
}

/** Playing a game, being let in or being seated when approval begins makes a regular. A kick or a ban undoes it. */
export function regularsAfter({ regulars, seats }: Table, fact: Fact): string[] {
  const except = (ids: string[]): string[] => regulars.filter((id) => !ids.includes(id));
  const plus = (ids: string[]): string[] => [...except(ids), ...ids].slice(-CAPS.regulars);
  if (fact.type === "game_started" || (fact.type === "approval_set" && fact.required)) {
    return plus(seats.filter(({ bot, gone }) => !bot && !gone).map(({ id }) => id));
  }
  if (fact.type === "admission_set" && fact.admitted) return plus([fact.playerId]);
  const expelled = (fact.type === "ban_set" && fact.banned) || ("reason" in fact && fact.reason === "kicked");
  return expelled ? except([fact.playerId]) : regulars;
}
