import { z } from "zod";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../game/house-rules.ts";
import { knownRefusal, nonceSchema, playerIdSchema } from "../../protocol/schemas/commands.ts";
import { savedRulesSchema } from "../../protocol/schemas/house-rules.ts";
import type { GameRecord } from "../game-record.ts";

const hash = z.string().regex(/^[\da-f]{64}$/, "expected 64 lower-case hex digits");
const count = z.int().min(0);

const rollSchema = z.object({
  round: z.int().min(1),
  die: z.number(),
  perilId: playerIdSchema,
  picks: z.record(playerIdSchema, z.array(z.number())),
  nonces: z.array(z.object({ playerId: playerIdSchema, nonce: nonceSchema })),
  value: z.number(),
  outcome: z.enum(["plot_twist", "direct_hit", "no_shield"]),
});

// Unknown fields are passed over: later versions may add some.
export const recordSchema = z.object({
  number: z.int().min(1),
  rules: savedRulesSchema,
  players: z
    .array(z.object({ id: playerIdSchema, name: z.string(), bot: z.boolean() }))
    .min(MIN_PLAYERS)
    .max(MAX_PLAYERS)
    .refine((players) => new Set(players.map(({ id }) => id)).size === players.length, "two players share an id"),
  commitment: hash,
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
  locks: z.array(z.object({ afterRolls: count, locked: z.boolean() })).default([]),
  winnerId: playerIdSchema.nullable(),
}) satisfies z.ZodType<GameRecord>;

const outline = z.object({ commitment: z.string(), rolls: z.array(z.unknown()) });

/** The record in a file, or what is wrong with the file, worded to follow its name. */
export function readRecord(bytes: Uint8Array): GameRecord | string {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).trim();
  if (text === "") return "is not a game record: it is empty";
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return `is not a game record: it is ${text.startsWith("{") ? "broken or cut-off" : "not"} JSON`;
  }
  const rough = outline.safeParse(data);
  if (!rough.success) return 'is not a game record: it is JSON, but lacks "commitment" or "rolls"';
  const parsed = recordSchema.safeParse(data);
  if (parsed.success) return parsed.data;

  const { path = [], message = "" } = parsed.error.issues[0] ?? {};
  const roll = path[0] === "rolls" ? rough.data.rolls[Number(path[1])] : undefined;
  const round = rollSchema.pick({ round: true }).safeParse(roll).data?.round;
  const where = round === undefined ? "" : `in round ${round}, `;
  return `is a damaged game record: ${where}"${path.join(".")}" is not right (${knownRefusal(message)?.message ?? message})`;
}

/** Windows PowerShell saves what is piped to a file as UTF-16. JSON begins with ASCII, so a zero byte shows it too. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || first === 0) return "utf-16be";
  return (first === 0xff && second === 0xfe) || second === 0 ? "utf-16le" : "utf-8";
}
