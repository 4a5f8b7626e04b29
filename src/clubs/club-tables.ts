import type { Refusal } from "../protocol/refusal.ts";
import type { Invite } from "../store/club/club-invites.ts";
import type { Club } from "../store/club/clubs.ts";
import { Conflict } from "../store/database/database.ts";
import type { Schema } from "../store/database/schema.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { NewTable } from "../tables/new-table.ts";
import { CLUB_CAPS } from "./caps.ts";
import type { ClubDeps } from "./club-deps.ts";
import { refuseAtClub } from "./club-refusals.ts";
import { syncTable } from "./table-sync.ts";

export const INVITE_SPENT = refuseAtClub("not_found", "invite_spent");
export const TABLE_IN_NO_CLUB = refuseAtClub("not_found", "table_in_no_club");

/** Opens a table that is the club's from its first event, and has the club's hosts and bans. */
export async function openTableInClub(
  deps: ClubDeps,
  club: Club,
  wanted: Pick<NewTable, "name" | "rules" | "language"> & Pick<Schema["club_tables"], "kind">,
): Promise<LiveTable> {
  const { kind, ...rest } = wanted;
  const table = await deps.tables.create({ ...rest, ownerId: club.ownerId, club: { code: club.code, kind } });
  await syncTable(deps, table.state.code);
  return table;
}

export function refusalIfFull(listedTables: number): Refusal | undefined {
  const most = CLUB_CAPS.listedTables;
  return listedTables >= most ? refuseAtClub("too_large", "club_tables_full", { most }) : undefined;
}

/** One transaction spends the invite, puts the table in the club, and counts its earlier games. */
export async function addTable(
  deps: ClubDeps,
  clubCode: string,
  table: LiveTable,
  invite?: Invite,
): Promise<Refusal | undefined> {
  const { store } = deps;
  const { code } = table.state;
  // It may have left a club just before a crash.
  if (!table.state.clubCode) await syncTable(deps, code);
  const adding = table.changeProjections(async () => {
    const { clubCode: present, ownerId } = table.state;
    if (present)
      return refuseAtClub("already_seated", present === clubCode ? "table_already_in_club" : "table_in_other_club");
    if ((await store.players.practiceTableOf(ownerId)) === code)
      return refuseAtClub("invalid", "practice_table_in_club");
    return (
      refusalIfFull((await store.clubs.tables.listed(clubCode)).length) ?? {
        fact: { type: "club_set", clubCode },
        projections: [{ kind: "club_joined", clubCode, at: Date.now(), invite }],
      }
    );
  });
  const refusal = await adding.catch((error: unknown) => {
    if (invite && error instanceof Conflict) return INVITE_SPENT;
    throw error;
  });
  if (!refusal) await syncTable(deps, code);
  return refusal;
}

/** Its games stay in the standings. With `from`, it leaves that club and no other. */
export async function removeTable(deps: ClubDeps, table: LiveTable, from?: string): Promise<Refusal | undefined> {
  const { tables } = deps.store.clubs;
  const refusal = await table.changeProjections(async () => {
    const { code, clubCode, reservedBy } = table.state;
    if (from && clubCode !== from) return refuseAtClub("not_found", "table_not_in_club");
    if (!clubCode) return TABLE_IN_NO_CLUB;
    if ((await tables.linkOf(code))?.kind === "spare") return refuseAtClub("invalid", "spare_table_stays");
    if (reservedBy || (await tables.isReserved(code))) return refuseAtClub("game_in_progress", "table_in_use_by_night");
    return {
      fact: { type: "club_set", clubCode: null },
      projections: [{ kind: "club_left", clubCode, at: Date.now() }],
    };
  });
  if (!refusal) await syncTable(deps, table.state.code);
  return refusal;
}
