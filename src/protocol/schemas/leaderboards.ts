import { z } from "zod";
import { flag, next, text, whole } from "./view.ts";

export const tally = z.object({ wins: whole, losses: whole });
export type Tally = z.infer<typeof tally>;

/** `imported` marks an old record that belongs to no player. `playerId` is then the row's own id. */
const row = tally.extend({ playerId: text, name: text, imported: z.literal(true).optional() });
export type LeaderboardRow = z.infer<typeof row>;

export const leaderboardPage = z.object({
  rows: z.array(row),
  next,
  spreadMs: whole
    .optional()
    .describe("At a crowded table: after the next change, wait a random time up to this before fetching again"),
});
export type LeaderboardPage = z.infer<typeof leaderboardPage>;

export type RequiredColumn = "name" | keyof Tally;

/** The headings that the owner chose, for a file whose own are not known. */
export type ChosenColumns = Partial<Record<RequiredColumn, string>>;

/** What a name that was imported before does to its earlier figures. */
export const knownNames = z.enum(["replace", "add"]);
export type KnownNames = z.infer<typeof knownNames>;

/**
 * What importing one row does. `keep` is for a real player's row in this leaderboard's own export. `add_to` takes the
 * place of `replace` when known names add.
 */
const rowChange = z.union([
  z.object({ action: z.enum(["add", "keep", "leave_out"]) }),
  z.object({ action: z.enum(["replace", "add_to"]), was: tally, mergedInto: text.nullable() }),
]);
export type RowChange = z.infer<typeof rowChange>;

/** The rows as the file has them, where `bot` marks a name like Bot3. `changes[n]` belongs to `rows[n]`. */
export const importAnswer = z.object({
  rows: z.array(tally.extend({ name: text, bot: flag })),
  changes: z.array(rowChange),
});
export type ImportAnswer = z.infer<typeof importAnswer>;
