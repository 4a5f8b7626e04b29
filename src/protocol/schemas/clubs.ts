import { z } from "zod";
import { nightSummary, tableGlance } from "./nights.ts";
import { flag, next, person, text, time, whole } from "./view.ts";

export const clubSummary = z.object({ code: text, name: text, ownerId: text });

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
