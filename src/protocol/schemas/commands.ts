import { z } from "zod";
import type { Command } from "../../game/commands.ts";
import { cleanName, nameProblem } from "../text/names.ts";

// What the server accepts. The page imports only types from here: zod would double its size.

export const nameSchema = z
  .string({ error: "Give a name, as text." })
  .overwrite(cleanName)
  .superRefine((name, context) => {
    const message = nameProblem(name);
    if (message) context.addIssue({ code: "custom", message });
  });

const TURN_SECONDS = "A turn lasts from 2 to 3600 whole seconds, or 0 for no clock.";

export const rulesSchema = z.strictObject({
  lives: z.literal([1, 2, 3], { error: "Players start with 1, 2 or 3 lives." }),
  pace: z.enum(["classic", "brisk", "instant"], { error: "The pace is classic, brisk or instant." }),
  picking: z.enum(["turns", "together"], { error: "Picking is by turns or together." }),
  turnSeconds: z
    .int({ error: TURN_SECONDS })
    .min(0)
    .max(3600)
    .refine((seconds) => seconds !== 1, TURN_SECONDS),
  onTimeout: z.enum(["eliminate", "autoplay"], { error: "A time-out means eliminate or autoplay." }),
});

export const nonceSchema = z.string().regex(/^[\w-]{1,32}$/, "A nonce is 1 to 32 letters, digits, _ or -.");
export const playerIdSchema = z.string().regex(/^[\w-]{1,64}$/, "That is not a player's id.");
const numbers = z.array(z.int({ error: "Pick whole numbers." }), { error: "Give the picks as a list of numbers." });

const envelope = z.object({
  id: z.string().min(1).max(64).optional(),
  game: z.int().optional(),
  round: z.int().optional(),
});

export const commandSchema = z.discriminatedUnion(
  "type",
  [
    envelope.extend({ type: z.literal("join") }),
    envelope.extend({ type: z.literal("leave") }),
    envelope.extend({ type: z.literal("ready"), ready: z.boolean() }),
    envelope.extend({ type: z.literal("start"), nonce: nonceSchema.optional() }),
    envelope.extend({ type: z.literal("pick"), numbers, nonce: nonceSchema.optional() }),
    envelope.extend({ type: z.literal("roll"), nonce: nonceSchema.optional() }),
    envelope.extend({ type: z.literal("update_profile") }),
    envelope.extend({ type: z.literal("add_bot") }),
    envelope.extend({ type: z.literal("kick"), playerId: playerIdSchema, ban: z.boolean().optional() }),
    envelope.extend({ type: z.literal("unban"), playerId: playerIdSchema }),
    envelope.extend({ type: z.literal("set_cohost"), playerId: playerIdSchema, cohost: z.boolean() }),
    envelope.extend({ type: z.literal("remove_picture"), playerId: playerIdSchema }),
    envelope.extend({ type: z.literal("lock"), locked: z.boolean() }),
    envelope.extend({ type: z.literal("hide_odds"), hidden: z.boolean() }),
    envelope.extend({ type: z.literal("set_picks"), playerId: playerIdSchema, numbers }),
    envelope.extend({ type: z.literal("refresh"), what: z.enum(["clean_floaters", "force_floaters", "positions"]) }),
    envelope.extend({ type: z.literal("set_rules"), rules: rulesSchema.partial() }),
    envelope.extend({ type: z.literal("reset"), what: z.enum(["game", "leaderboard", "all"]) }),
  ],
  { error: "That is not a command that this table knows." },
) satisfies z.ZodType<Command>;

let compiled: typeof commandSchema | undefined;

/** The same checks as straight-line code, for sockets, where nearly every command arrives. Compiled on first use. */
export function readCommand(frame: unknown): z.ZodSafeParseResult<Command> {
  compiled ??= z.compile(commandSchema);
  return compiled.safeParse(frame);
}

/** The first thing wrong, in a line. Our own messages end in a full stop and speak for themselves. */
export function problemIn(error: z.ZodError): string {
  const [issue] = error.issues;
  if (issue?.message.endsWith(".")) return issue.message;
  const field = issue?.path.join(".");
  return `${field ? `"${field}"` : "The request"} is not right. ${issue?.message}.`;
}
