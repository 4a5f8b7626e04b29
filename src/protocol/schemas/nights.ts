import { z } from "zod";
import type { NightCommand } from "../../nights/commands.ts";
import { NIGHT_PHASES, PLAN_RANGES, USUAL_BREAK_SECONDS } from "../../nights/night.ts";
import { playerIdSchema } from "./commands.ts";
import { ruleChangesSchema } from "./house-rules.ts";
import { schemaOf } from "./schema-of.ts";
import { flag, houseRules, placings, tableView, text, time, whole } from "./view.ts";

function within({ min, max }: { min: number; max: number }): z.ZodInt {
  return z.int(`expected a whole number from ${min} to ${max}`).min(min).max(max);
}

export const planRequest = z.object({
  heats: within(PLAN_RANGES.heats),
  tableSize: within(PLAN_RANGES.tableSize),
  rules: ruleChangesSchema.optional().describe("Changes to Quick"),
  breakSeconds: within(PLAN_RANGES.breakSeconds).default(USUAL_BREAK_SECONDS),
  startsAt: z
    .union(
      [time, z.iso.datetime({ offset: true })],
      "expected milliseconds since the epoch, or an ISO time with its zone",
    )
    .nullish()
    .describe("Without it, the night waits for a host's `start`"),
  weekly: flag.default(false),
});
export type PlanRequest = z.infer<typeof planRequest>;

export const nightCommand = schemaOf<NightCommand>()(
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("enter") }),
    z.object({ type: z.literal("withdraw") }),
    z.object({ type: z.literal("start") }),
    z.object({ type: z.literal("pause") }),
    z.object({ type: z.literal("resume") }),
    z.object({ type: z.literal("remove"), playerId: playerIdSchema }),
    z.object({ type: z.literal("stop_repeating") }),
    z.object({ type: z.literal("cancel") }),
  ]),
);

const standing = z.object({
  playerId: text,
  name: text,
  place: whole.describe("From 1. Those who are level share a place until the draw."),
  points: z.number().describe("From the heats"),
  heatsWon: whole,
  status: z.enum(["in", "absent", "withdrawn", "removed"]),
  avatar: flag,
});
export type NightStanding = z.infer<typeof standing>;

const nightTable = z.object({
  code: text,
  name: text,
  game: whole,
  playerIds: z.array(text),
  inWorld: flag,
  result: z
    .object({ winnerId: text.nullable(), placings })
    .nullable()
    .describe("Null until the game is over. One that was reset has no placings."),
});

export const nightSummary = z.object({
  code: text,
  phase: z.enum(NIGHT_PHASES),
  heat: whole.describe("The heat being played or last played. 0 before the first."),
  heats: whole,
  tableSize: whole,
  rules: houseRules,
  breakSeconds: whole,
  startsAt: time.nullable(),
  weekly: flag,
  entrants: whole.describe("How many are in the standings"),
  championId: text.nullable(),
  championName: text.nullable(),
  endedAt: time.nullable(),
});
export type NightSummary = z.infer<typeof nightSummary>;

export const nightView = nightSummary.extend({
  seq: whole,
  now: time,
  club: z.object({ code: text, name: text }),
  hostIds: z.array(text),
  paused: flag,
  takesEntries: flag.describe("Someone new could still play a heat"),
  upNext: z.enum(["heat", "final"]).nullable().describe("What is dealt next, before the start and in a break"),
  dealAt: time.nullable().describe("When that is dealt. Once it has passed, the night is paused or lacks entrants."),
  tables: z.array(nightTable).describe("Those of the heat or final being played or last played"),
  sittingOut: z.array(text).describe("Those for whom this heat had no seat"),
  standings: z.array(standing).describe("Best first"),
  draw: z.array(text).nullable().describe("The order that settles ties, drawn before the final"),
  cancelledFor: z.enum(["host", "too_few"]).nullable(),
  nextCode: text.nullable().describe("The night a week later, once this one is over"),
});
export type NightView = z.infer<typeof nightView>;

/** A table's game, small enough to show dozens at once. */
export const tableGlance = tableView
  .pick({ code: true, name: true, game: true, phase: true, round: true, perilId: true })
  .extend({
    players: z.array(z.object({ id: text, name: text, lives: whole })),
  });
export type TableGlance = z.infer<typeof tableGlance>;
