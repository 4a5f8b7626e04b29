import { depart } from "../../game/departure.ts";
import type { Draft } from "../../game/draft.ts";
import { releaseSeats, startReservedGame } from "../../game/reserved-game.ts";
import { settle } from "../../game/schedule.ts";
import { seatOf } from "../../game/seats.ts";
import type { Reservation, Table } from "../../game/table.ts";
import { type TableReport, unusedTables } from "../../nights/advance.ts";
import { type Deal, entrantOf, isOver, type Night, type SeatedTable } from "../../nights/night.ts";
import type { ClubDeps } from "../club-deps.ts";

// All that a night does to its tables. Each step may be repeated after a crash, or by two servers at once.

type Deps = Pick<ClubDeps, "store" | "tables">;

/** A table that has been closed reports as one that was reset. */
export function readReports({ tables }: Deps, night: Night): Promise<TableReport[]> {
  return Promise.all(
    stillPlaying(night).map(async ({ code }) => {
      const reservation = reservationFor(night, (await tables.open(code))?.state);
      return { code, ...(reservation ?? { timeouts: {}, result: { winnerId: null, placings: [] } }) };
    }),
  );
}

/** Gives the number of the game at each table. */
export async function seatDeal(deps: Deps, night: Night, { number, tables }: Deal): Promise<number[]> {
  const everyone = tables.flatMap(({ playerIds }) => playerIds);
  const profiles = await deps.store.nightReads.profiles(night.clubCode, everyone);
  return Promise.all(
    tables.map(async ({ code, playerIds }) => {
      const table = await change(deps, code, async (draft) => {
        const isWanted = draft.table.clubCode === night.clubCode && !reservationFor(night, draft.table);
        if (!isWanted || (await isOutdated(deps, night))) return;
        startReservedGame(draft, {
          reservedBy: night.code,
          number,
          rules: night.plan.rules,
          players: playerIds.map((id) => profiles.get(id) ?? { id, name: "" }),
          timeouts: Object.fromEntries(playerIds.map((id) => [id, entrantOf(night, id)?.timeouts ?? 0])),
        });
      });
      return reservationFor(night, table)?.game ?? 0;
    }),
  );
}

/** Takes those who have withdrawn or been removed out of their games. */
export async function unseatLeavers(deps: Deps, night: Night): Promise<void> {
  for (const { code, playerIds } of stillPlaying(night)) {
    for (const id of playerIds) {
      const status = entrantOf(night, id)?.status;
      const isSeated = (table?: Table): boolean => !!table && !!reservationFor(night, table) && !!seatOf(table, id);
      if (status === "in" || !isSeated((await deps.tables.open(code))?.state)) continue;
      await change(deps, code, (draft) => {
        if (isSeated(draft.table)) depart(draft, [id], status === "removed" ? "kicked" : "left");
      });
    }
  }
}

/** Has their table stop moving for a player who is back. */
export async function welcomeBack(deps: Deps, night: Night, playerId: string): Promise<void> {
  const theirs = stillPlaying(night).find(({ playerIds }) => playerIds.includes(playerId));
  if (!theirs) return;
  await change(deps, theirs.code, (draft) => {
    if (reservationFor(night, draft.table)?.timeouts[playerId]) draft.add({ type: "came_back", playerId });
  });
}

/** Gives the codes of the tables that are free again. One that is still showing its winner is left for later. */
export async function releaseUnused(deps: Deps, night: Night): Promise<string[]> {
  const isHeld = (table?: Table): boolean =>
    table?.reservedBy === night.code && (isOver(night) || (table.reservation?.number ?? 0) < night.deals);
  const released = unusedTables(night).map(async (code) => {
    const table = await change(deps, code, (draft) => {
      if (isHeld(draft.table) && draft.table.phase !== "finished") releaseSeats(draft);
    });
    return isHeld(table) ? [] : [code];
  });
  return (await Promise.all(released)).flat();
}

function stillPlaying({ tables }: Night): SeatedTable[] {
  return tables.filter(({ result }) => result === null);
}

function reservationFor({ code, deals }: Night, table: Table | undefined): Reservation | undefined {
  return table?.reservedBy === code && table.reservation?.number === deals ? table.reservation : undefined;
}

/** Asked in the table's queue, so a slow server cannot seat a deal that a peer has since gone past. */
async function isOutdated({ store }: Deps, { code, seq }: Night): Promise<boolean> {
  return store.shared && (await store.nights.events(code, seq)).length > 0;
}

/** Gives the table as the change leaves it, unless it has been closed. */
async function change({ tables }: Deps, code: string, add: (draft: Draft) => unknown): Promise<Table | undefined> {
  const table = await tables.open(code);
  await table?.amend(async (draft) => {
    await add(settle(draft));
    settle(draft);
    return [];
  });
  return table?.state;
}
