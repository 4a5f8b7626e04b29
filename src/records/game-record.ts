import { z } from "zod";
import type { TableEvent } from "../game/events.ts";
import { evolve } from "../game/evolve.ts";
import { MAX_PLAYERS, MIN_PLAYERS } from "../game/house-rules.ts";
import { placingsOf } from "../game/placings.ts";
import { nonceSchema, playerIdSchema } from "../protocol/schemas/commands.ts";
import { savedRulesSchema } from "../protocol/schemas/house-rules.ts";
import { outcome } from "../protocol/schemas/view.ts";
import { tableBefore } from "./table-before.ts";

const hash = z.string().regex(/^[\da-f]{64}$/, "expected 64 lower-case hex digits");
const count = z.int().min(0);

export const rollSchema = z.object({
  round: z.int().min(1),
  die: z.number(),
  perilId: playerIdSchema,
  picks: z.record(playerIdSchema, z.array(z.number())),
  nonces: z.array(z.object({ playerId: playerIdSchema, nonce: nonceSchema })),
  value: z.number(),
  outcome,
  /** Only Vendetta has these three. */
  gifts: z.record(playerIdSchema, z.object({ targetId: playerIdSchema, numbers: z.array(z.number()) })).optional(),
  votes: z.record(playerIdSchema, playerIdSchema).optional(),
  haunting: z.object({ playerId: playerIdSchema, number: z.number() }).nullish(),
});

/** Unknown fields are ignored, since later versions may add some. */
export const recordSchema = z.object({
  number: z.int().min(1),
  rules: savedRulesSchema,
  players: z
    .array(z.object({ id: playerIdSchema, name: z.string(), bot: z.boolean() }))
    .min(MIN_PLAYERS)
    .max(MAX_PLAYERS)
    .refine((players) => new Set(players.map(({ id }) => id)).size === players.length, "two players share an id"),
  commitment: hash,
  /** Null until the game ends. */
  seed: hash.nullable(),
  startNonce: z.union([z.literal(""), nonceSchema]),
  firstPerilId: playerIdSchema,
  rolls: z.array(rollSchema),
  interruptions: z.array(
    z.object({
      afterRolls: count,
      kind: z.enum(["left", "kicked", "timed_out", "picks_replaced", "reset"]),
      playerId: playerIdSchema.nullable(),
    }),
  ),
  /** Each time that a host locked or unlocked the table during the game. */
  locks: z.array(z.object({ afterRolls: count, locked: z.boolean() })).default([]),
  winnerId: playerIdSchema.nullable(),
  /** Empty until the game ends, and if it was reset. Records that were saved by earlier releases have none. */
  placings: z.array(z.object({ playerId: playerIdSchema, place: z.int().min(1) })).optional(),
});

export type GameRecord = z.infer<typeof recordSchema>;
export type Interruption = GameRecord["interruptions"][number];

/** The record of the game whose start is the first of these events. Events past its end are ignored. */
export function recordOf(commitment: string, events: TableEvent[]): GameRecord {
  const start = events[0];
  if (start?.type !== "game_started") throw new Error("A game's events must begin with its start.");
  const { game: number, rules, players, nonce: startNonce, perilId: firstPerilId } = start;
  const record: GameRecord = {
    number,
    rules,
    players,
    commitment,
    seed: null,
    startNonce,
    firstPerilId,
    rolls: [],
    interruptions: [],
    locks: [],
    winnerId: null,
    placings: [],
  };
  const interrupt = (kind: Interruption["kind"], playerId: string | null): void => {
    record.interruptions.push({ afterRolls: record.rolls.length, kind, playerId });
  };

  let table = tableBefore(record);
  for (const event of events) {
    table = evolve(table, event, event.at);
    if (event.type === "rolled" && table.lastRoll) record.rolls.push(table.lastRoll);
    if (event.type === "departed") interrupt(event.reason, event.playerId);
    if (event.type === "picks_replaced") interrupt("picks_replaced", event.playerId);
    if (event.type === "lock_set") record.locks.push({ afterRolls: record.rolls.length, locked: event.locked });
    if (event.type === "game_ended") {
      return { ...record, seed: event.seed, winnerId: event.winnerId, placings: placingsOf(table) };
    }
    if (event.type === "game_reset") {
      interrupt("reset", null);
      return { ...record, seed: event.seed };
    }
  }
  return record;
}
