import { MIN_PLAYERS } from "../game/house-rules.ts";
import { type DealInputs, dealTo, shuffled, withSeats } from "./deal.ts";
import type { NightDraft } from "./draft.ts";
import {
  canBeDealt,
  type Entrant,
  entrantOf,
  type GameResult,
  isBeingPlayed,
  isOver,
  type Night,
  upNext,
} from "./night.ts";
import { isListed, standingsOf } from "./points.ts";

/** How long a deal waits for two players who have seats. */
export const WAIT_FOR_PLAYERS = 15 * 60_000;
/** An in-world table that has not called for this long is offline. */
export const OFFLINE_AFTER = 60_000;

export function isOnline(seenAt: number | null, now: number): boolean {
  return seenAt !== null && now - seenAt < OFFLINE_AFTER;
}

/** How the game stands at one table of the deal. */
export interface TableReport {
  code: string;
  result: GameResult | null;
  timeouts: Record<string, number>;
}

/** Takes in what the tables say, and goes on to the break or the champion once the last game is over. */
export function takeReports(draft: NightDraft, reports: TableReport[]): void {
  for (const { code: tableCode, result, timeouts } of reports) {
    const { night } = draft;
    if (!night.tables.some((table) => table.code === tableCode && !table.result)) continue;
    const changed = Object.entries(timeouts).filter(([id, count]) => entrantOf(night, id)?.timeouts !== count);
    if (changed.length > 0) draft.add({ type: "timeouts_counted", timeouts: Object.fromEntries(changed) });
    if (!result) continue;
    draft.add({ type: "game_over", tableCode, result });
    if (isBeingPlayed(draft.night)) continue;
    if (night.phase === "final" && result.winnerId) draft.add({ type: "finished", championId: result.winnerId });
    else draft.add({ type: "deal_due", at: draft.now + night.plan.breakSeconds * 1000 });
  }
}

export function removeBanned(draft: NightDraft, bannedIds: string[]): void {
  if (isOver(draft.night)) return;
  for (const playerId of bannedIds) {
    if (entrantOf(draft.night, playerId)?.status === "in") draft.add({ type: "removed", playerId });
  }
}

/** When the server must next look at the night: all the time while it has games, or tables to give back. */
export function nightDueAt(night: Night): number | null {
  if (isBeingPlayed(night) || unusedTables(night).length > 0) return 0;
  return night.paused ? null : night.dealAt;
}

export function isDealDue({ dealAt, paused }: Night, now: number): boolean {
  return dealAt !== null && dealAt <= now && !paused;
}

/** Those that it has reserved and no longer needs. */
export function unusedTables(night: Night): string[] {
  const inUse = isOver(night) ? [] : (night.deal ?? night).tables;
  return night.reserved.filter((code) => inUse.every((table) => table.code !== code));
}

/** The most spare tables that the next deal could use. */
export function spareTablesFor(night: Night): number {
  const inBrowsers = night.entrants.filter((entrant) => canBeDealt(entrant) && !entrant.avatar).length;
  return Math.ceil(inBrowsers / night.plan.tableSize);
}

/** For when `isDealDue`. It deals, ends a night that has too few players, or waits. `resumedAt` is when downtime ended. */
export function deal(draft: NightDraft, inputs: DealInputs, resumedAt: number): void {
  const { night, now } = draft;
  const { tableSize } = night.plan;
  const players = night.entrants.filter(canBeDealt);
  const seated = withSeats(players, tableSize, inputs);
  // After downtime every in-world table seems offline until it has called again.
  if (seated.length < players.length && now < resumedAt + OFFLINE_AFTER) return;
  if (seated.length < MIN_PLAYERS) {
    const mayYetPlay = night.phase === "open" || players.length >= MIN_PLAYERS;
    if (!mayYetPlay || now >= Math.max(night.dealAt ?? 0, resumedAt) + WAIT_FOR_PLAYERS) endEarly(draft, players);
    return;
  }
  const phase = upNext(night);
  const heat = phase === "heat" ? night.heat + 1 : night.heat;
  const seating = dealTo(phase === "heat" ? players : finalists(draft, inputs), tableSize, inputs);
  draft.add({ type: "dealt", deal: { number: night.deals + 1, phase, heat, ...seating } });
}

function finalists(draft: NightDraft, inputs: DealInputs): Entrant[] {
  const { draw, entrants, plan } = draft.night;
  const ids = entrants.filter(isListed).map(({ id }) => id);
  if (!draw) draft.add({ type: "drawn", order: shuffled(ids, inputs) });
  return withSeats(standingsOf(draft.night).filter(canBeDealt), plan.tableSize, inputs).slice(0, plan.tableSize);
}

/** Everyone else has yielded their place to the one who is left. */
function endEarly(draft: NightDraft, [last, ...others]: Entrant[]): void {
  if (last?.dealt && others.length === 0) draft.add({ type: "finished", championId: last.id });
  else draft.add({ type: "cancelled", reason: "too_few" });
}
