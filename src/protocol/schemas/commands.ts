import { z } from "zod";
import type { Command } from "../../game/commands.ts";
import { RESETS } from "../../game/commands.ts";
import { REFRESHES } from "../../game/events.ts";
import { RULE_NAMES } from "../../game/house-rules.ts";
import { invalidRuleMessages } from "../../messages/en/invalid-rules.ts";
import { inputRefusals } from "../../messages/en/refusals.ts";
import { REAL_LANGUAGES } from "../../messages/languages.ts";
import { type Refusal, refusalsFrom } from "../refusal.ts";
import { checkName, cleanName, NAME_BLANK, NAME_TOO_LONG } from "../text/names.ts";
import { ruleChangesSchema } from "./house-rules.ts";
import { schemaOf } from "./schema-of.ts";

const refuse = refusalsFrom(inputRefusals);
const NAME_NOT_TEXT = refuse("invalid", "name_not_text");
const BAD_NONCE = refuse("invalid", "bad_nonce");
const BAD_PLAYER_ID = refuse("invalid", "bad_player_id");
const PICKS_NOT_WHOLE = refuse("invalid", "picks_not_whole");
const PICKS_NOT_LIST = refuse("invalid", "picks_not_list");
const UNKNOWN_COMMAND = refuse("invalid", "unknown_command");

/** A schema's error can only be a string, so it is the reason of one of these. */
const KNOWN = [
  NAME_NOT_TEXT,
  NAME_BLANK,
  NAME_TOO_LONG,
  BAD_NONCE,
  BAD_PLAYER_ID,
  PICKS_NOT_WHOLE,
  PICKS_NOT_LIST,
  UNKNOWN_COMMAND,
];

export const nameSchema = z
  .string(NAME_NOT_TEXT.reason)
  .overwrite(cleanName)
  .superRefine((name, context) => {
    const refusal = checkName(name);
    if (refusal) context.addIssue({ code: "custom", message: refusal.reason });
  });

export const nonceSchema = z.string().regex(/^[\w-]{1,32}$/, BAD_NONCE.reason);

export const playerIdSchema = z.string().regex(/^[\w-]{1,64}$/, BAD_PLAYER_ID.reason);

export const languageSchema: z.ZodType<string> = z.enum(REAL_LANGUAGES);

const numbers = z.array(z.int(PICKS_NOT_WHOLE.reason), PICKS_NOT_LIST.reason);

const envelope = z.object({
  id: z.string().min(1).max(64).optional(),
  game: z.int().optional(),
  round: z.int().optional(),
});

export const commandSchema = schemaOf<Command>()(
  z.discriminatedUnion(
    "type",
    [
      envelope.extend({ type: z.literal("join") }),
      envelope.extend({ type: z.literal("queue") }),
      envelope.extend({ type: z.literal("leave") }),
      envelope.extend({ type: z.literal("ready"), ready: z.boolean() }),
      envelope.extend({ type: z.literal("start"), nonce: nonceSchema.optional() }),
      envelope.extend({ type: z.literal("pick"), numbers, nonce: nonceSchema.optional() }),
      envelope.extend({
        type: z.literal("give"),
        targetId: playerIdSchema,
        numbers: numbers.optional(),
        nonce: nonceSchema.optional(),
      }),
      envelope.extend({ type: z.literal("haunt"), targetId: playerIdSchema }),
      envelope.extend({ type: z.literal("roll"), nonce: nonceSchema.optional() }),
      envelope.extend({ type: z.literal("update_profile") }),
      envelope.extend({ type: z.literal("add_bot") }),
      envelope.extend({ type: z.literal("restart_clocks") }),
      envelope.extend({
        type: z.literal("kick"),
        playerId: playerIdSchema,
        ban: z.boolean().optional(),
        hide: z.boolean().optional(),
      }),
      envelope.extend({ type: z.literal("unban"), playerId: playerIdSchema }),
      envelope.extend({ type: z.literal("set_cohost"), playerId: playerIdSchema, cohost: z.boolean() }),
      envelope.extend({ type: z.literal("remove_picture"), playerId: playerIdSchema }),
      envelope.extend({ type: z.literal("require_approval"), required: z.boolean() }),
      envelope.extend({ type: z.literal("admit"), playerId: playerIdSchema }),
      envelope.extend({ type: z.literal("turn_away"), playerId: playerIdSchema }),
      envelope.extend({ type: z.literal("turn_all_away") }),
      envelope.extend({ type: z.literal("lock"), locked: z.boolean() }),
      envelope.extend({ type: z.literal("hide_odds"), hidden: z.boolean() }),
      envelope.extend({ type: z.literal("allow_reactions"), allowed: z.boolean() }),
      envelope.extend({ type: z.literal("set_language"), language: languageSchema }),
      envelope.extend({ type: z.literal("rename_table"), name: nameSchema }),
      envelope.extend({ type: z.literal("set_picks"), playerId: playerIdSchema, numbers }),
      envelope.extend({ type: z.literal("refresh"), what: z.enum(REFRESHES) }),
      envelope.extend({ type: z.literal("set_rules"), rules: ruleChangesSchema }),
      envelope.extend({ type: z.literal("reset"), what: z.enum(RESETS) }),
    ],
    { error: UNKNOWN_COMMAND.reason },
  ),
);

/** Refuses input for the first thing that is wrong with it. */
export function refusalOfInput({ issues: [issue] }: z.ZodError): Refusal {
  const [field, detail] = [issue?.path.join("."), issue?.message ?? ""];
  const known = knownRefusal(detail);
  return (
    known ?? (field ? refuse("invalid", "bad_field", { field, detail }) : refuse("invalid", "bad_request", { detail }))
  );
}

/** The refusal that a schema's error stands for, unless that error is in zod's own words. */
export function knownRefusal(error: string): Refusal | undefined {
  const rule = RULE_NAMES.find((name) => name === error);
  if (!rule) return KNOWN.find(({ reason }) => reason === error);
  return {
    code: "invalid",
    reason: "bad_house_rule",
    params: { rule },
    message: invalidRuleMessages[rule](),
  };
}
