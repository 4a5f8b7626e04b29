import { z } from "zod";
import { text, time, whole } from "./view.ts";

export const listedPlayer = z.object({
  id: text,
  name: text,
  picture: text.nullable(),
  homeTable: text.nullable().describe("Set for an avatar, who exists at that table alone"),
  homeClub: text.nullable().describe("Set for an avatar who exists at the tables of that club"),
  createdAt: time,
  banned: z.boolean(),
  erased: z.boolean(),
});

const owned = z.object({
  code: text,
  name: text,
  ownerId: text,
  ownerName: text.nullable(),
  createdAt: time,
  closed: z.boolean(),
});

export const listedTable = owned.extend({ clubCode: text.nullable() });

const listedClub = owned.extend({ tables: whole, nights: whole });

const report = z.object({
  id: text,
  about: z.enum(["name", "picture", "table_name"]),
  shown: text.describe("The name or the picture's id, as it was when reported"),
  times: whole,
  reportedAt: time,
  player: listedPlayer.nullable().describe("For a table's name, its owner"),
  table: listedTable.nullable(),
  club: listedClub.nullable().describe("Set if the `name` is a club's. There is then no player and no table."),
});

const recordedAction = z.object({
  id: text,
  at: time,
  action: z.enum([
    "signed_in",
    "name_removed",
    "picture_removed",
    "banned",
    "unbanned",
    "erased",
    "table_name_removed",
    "closed",
    "reopened",
    "report_dismissed",
  ]),
  playerId: text.nullable(),
  playerName: text.nullable().describe("Their name now. The record itself holds none."),
  tableCode: text.nullable(),
  clubCode: text.nullable().describe("Set if it was a club whose name was removed, or that was closed or reopened"),
});

function pageOf<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ rows: z.ZodArray<Row>; next: z.ZodNullable<z.ZodString> }> {
  return z.object({ rows: z.array(row), next: text.nullable().describe("Pass it as `after` for older rows") });
}

export const playersPage = pageOf(listedPlayer);
export const tablesPage = pageOf(listedTable);
export const clubsPage = pageOf(listedClub);
export const reportsPage = pageOf(report);
export const actionsPage = pageOf(recordedAction);

export const newReport = z.discriminatedUnion("about", [
  z.object({ about: z.enum(["name", "picture"]), playerId: text.regex(/^[\w-]{1,64}$/) }),
  z.object({ about: z.literal("table_name") }),
]);

export type ListedPlayer = z.infer<typeof listedPlayer>;
export type ListedTable = z.infer<typeof listedTable>;
export type ListedClub = z.infer<typeof listedClub>;
export type Report = z.infer<typeof report>;
export type RecordedAction = z.infer<typeof recordedAction>;
export type NewReport = z.infer<typeof newReport>;

export interface Page<Row> {
  rows: Row[];
  next: string | null;
}
