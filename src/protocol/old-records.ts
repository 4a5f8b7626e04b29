export const MAX_IMPORT_BYTES = 2 ** 20;

export interface Tally {
  wins: number;
  losses: number;
}

/** A row as the file has it. `bot` marks a name like Bot3. */
export interface ImportedRow extends Tally {
  name: string;
  bot: boolean;
}

/** What importing one row does. `keep` is for a real player's row in this leaderboard's own export. */
export type RowChange =
  { action: "add" | "keep" | "leave_out" } | { action: "replace"; was: Tally; mergedInto: string | null };

/** `POST /api/tables/:code/leaderboard/import`. `changes[n]` belongs to `rows[n]`. */
export interface ImportAnswer {
  rows: ImportedRow[];
  changes: RowChange[];
}
