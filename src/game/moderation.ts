import { needsApproval } from "./approval.ts";
import { CAPS } from "./caps.ts";
import type { Draft } from "./draft.ts";
import { isHidden } from "./seats.ts";
import type { Profile, Table } from "./table.ts";

/** What a table calls those whose own names it does not show. They are words, so the rules are given them. */
export interface StandIns {
  hidden: string;
  newcomer: string;
}

/** A ban keeps the name that the table already shows, so that a rename cannot ride in on it. */
export function shownNameOf(table: Table, playerId: string, standIns: StandIns): string | undefined {
  const shown = [...table.banned, ...table.queue, ...table.seats].find(({ id }) => id === playerId);
  return shown?.name ?? (needsApproval(table, playerId) ? standIns.newcomer : undefined);
}

export function ban(draft: Draft, playerId: string, target: Profile | undefined, standIns: StandIns): void {
  const { table } = draft;
  const name = shownNameOf(table, playerId, standIns) ?? target?.name;
  if (name === undefined) return;
  draft.add({ type: "ban_set", playerId, name, banned: true, ...(isHidden(table, playerId) && { hidden: true }) });
}

/** The ban comes first, since the leaderboard keeps the stand-in with it. */
export function banAndHide(draft: Draft, playerId: string, { hidden: name }: StandIns): void {
  draft.add({ type: "ban_set", playerId, name, banned: true, hidden: true });
  draft.add({ type: "profile_removed", playerId, name, picture: true });
}

/** The picture on their seat or, if they have left, the one that they would come back with. */
export function pictureToTakeDown(table: Table, playerId: string, target: Profile | undefined): string | undefined {
  const pictures = [...table.seats, ...table.queue].filter(({ id }) => id === playerId).map(({ picture }) => picture);
  const isUp = (picture: string): boolean => table.takedowns.every((each) => each.picture !== picture);
  return [...pictures, target?.picture].find((picture): picture is string => !!picture && isUp(picture));
}

export function takeDown(draft: Draft, playerId: string, picture: string): void {
  const full = draft.table.takedowns.length >= CAPS.takedowns;
  draft.add({ type: "picture_removed", playerId, picture, ...(full && { forgetsOldest: true }) });
  draft.add({ type: "profile_removed", playerId, picture: true });
}
