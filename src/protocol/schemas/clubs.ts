import { z } from "zod";
import { nameSchema, playerIdSchema } from "./commands.ts";
import { nightSummary, tableGlance } from "./nights.ts";
import { flag, next, person, text, time, whole } from "./view.ts";

export const clubSummary = z.object({ code: text, name: text, ownerId: text });
export type ClubSummary = z.infer<typeof clubSummary>;

export const clubView = clubSummary.extend({
  now: time,
  ownerName: text,
  cohosts: z.array(person),
  timeZone: text,
  season: z.object({
    number: whole,
    beganAt: time,
    endsAt: time.nullable().describe("Set if seasons close monthly"),
  }),
  tables: z.array(z.object({ code: text, name: text, inWorld: flag, online: flag, showsSeason: flag })),
  games: z.array(tableGlance).describe("Those under way, at its nights too"),
  nights: z.array(nightSummary).describe("Those not over: any under way, then the soonest"),
});
export type ClubView = z.infer<typeof clubView>;

const row = z.object({ playerId: text, name: text, wins: whole, losses: whole, games: whole, nightsWon: whole });
export type ClubStanding = z.infer<typeof row>;

export const clubStandings = z.object({ season: z.union([whole, z.literal("all")]), rows: z.array(row), next });
export type ClubStandings = z.infer<typeof clubStandings>;

export const pastSeasons = z.object({
  seasons: z.array(z.object({ number: whole, beganAt: time, endedAt: time, champion: person.nullable() })),
  next,
});
export type PastSeasons = z.infer<typeof pastSeasons>;

export const clubInvite = z.object({ invite: text.describe("Adds one table, typed by its owner"), expiresAt: time });
export type ClubInvite = z.infer<typeof clubInvite>;

const tableCode = z.string().max(64);

export const clubCommand = z.discriminatedUnion("type", [
  z.object({ type: z.literal("rename"), name: nameSchema }),
  z.object({ type: z.literal("set_seasons"), timeZone: text, monthly: flag }),
  z.object({ type: z.literal("close_season"), season: whole.min(1).describe("The one under way, so it closes once") }),
  z.object({ type: z.literal("set_cohost"), playerId: playerIdSchema, cohost: flag }),
  z.object({ type: z.literal("add_table"), tableCode }),
  z.object({ type: z.literal("remove_table"), tableCode }),
  z.object({ type: z.literal("ban"), playerId: playerIdSchema, hide: flag.optional() }),
  z.object({ type: z.literal("unban"), playerId: playerIdSchema }),
  z.object({ type: z.literal("show_season"), tableCode, shown: flag }),
]);
export type ClubCommand = z.infer<typeof clubCommand>;
