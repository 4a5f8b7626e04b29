import type { Club } from "../store/club/clubs.ts";
import type { Schema } from "../store/database/schema.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { NewTable, Tables } from "../tables/tables.ts";

/** Opens a table that is the club's from its first event. */
export function openClubTable(
  tables: Tables,
  club: Club,
  wanted: Pick<NewTable, "name" | "rules"> & Pick<Schema["club_tables"], "kind">,
): Promise<LiveTable> {
  const { kind, ...table } = wanted;
  return tables.create({ ...table, ownerId: club.ownerId, club: { code: club.code, kind } });
}
