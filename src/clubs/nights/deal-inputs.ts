import { isOnline, spareTablesFor } from "../../nights/advance.ts";
import type { DealInputs } from "../../nights/deal.ts";
import type { Night } from "../../nights/night.ts";
import { NUMBERED_TABLES } from "../../protocol/made-up-names.ts";
import type { Club } from "../../store/club/clubs.ts";
import type { ClubTable } from "../../store/club/night-reads.ts";
import type { ClubDeps } from "../club-deps.ts";
import { openTableInClub } from "../club-tables.ts";

export interface NightDeps extends ClubDeps {
  /** Counts what is stored for this player against their storage. */
  charge(playerId: string, what: "table" | "seat"): void;
}

const BY_NAME = new Intl.Collator("en", { numeric: true });

export function onlineAmong(tables: ClubTable[]): ClubTable[] {
  return tables.filter(({ seenAt }) => isOnline(seenAt, Date.now()));
}

/** The club's tables that no other night has reserved. It opens more spare ones if the next deal may need them. */
export async function dealInputsFor(deps: NightDeps, club: Club, night: Night): Promise<DealInputs> {
  const all = await deps.store.nightReads.tables(club.code);
  const free = all.filter(({ reservedBy }) => reservedBy === null || reservedBy === night.code);
  const spare = free.filter((table) => table.spare).sort((a, b) => BY_NAME.compare(a.name, b.name));
  const firstNumber = all.filter((table) => table.spare).length + 1;
  const opening = Array.from({ length: spareTablesFor(night) - spare.length }, async (_, index) => {
    deps.charge(club.ownerId, "table");
    const name = NUMBERED_TABLES.night + (firstNumber + index);
    return (await openTableInClub(deps, club, { name, rules: night.plan.rules, kind: "spare" })).state.code;
  });
  return {
    inWorld: onlineAmong(free).map(({ code }) => code),
    spare: [...spare.map(({ code }) => code), ...(await Promise.all(opening))],
    random: Math.random,
  };
}
