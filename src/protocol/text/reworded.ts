import type { RuleName } from "../../game/house-rules.ts";
import { inLanguage } from "../../messages/current-language.ts";
import { clubRefusals } from "../../messages/en/club-refusals.ts";
import { disconnectRefusals } from "../../messages/en/disconnections.ts";
import { invalidRuleMessages } from "../../messages/en/invalid-rules.ts";
import { avatarRefusals } from "../../messages/en/inworld-clubs.ts";
import { fileRefusals, leaderboardRefusals } from "../../messages/en/leaderboard-imports.ts";
import { moderationRefusals } from "../../messages/en/moderation-refusals.ts";
import { nightRefusals, planRefusals } from "../../messages/en/night-refusals.ts";
import { erasureRefusals } from "../../messages/en/profile.ts";
import { reactionRefusals } from "../../messages/en/reaction-refusals.ts";
import { inputRefusals, tableRefusals } from "../../messages/en/refusals.ts";
import { serverRefusals } from "../../messages/en/server-refusals.ts";
import type { Language } from "../../messages/languages.ts";
import type { Refusal } from "../refusal.ts";
import { type Gap, gapsText, headingsText, messageAt, type Position } from "./file-refusals.ts";
import { RULE_MESSAGES } from "./rule-refusals.ts";

/** Every reason that the server gives, and how its `params` make its message. */
const BY_REASON: Record<string, (params: never) => string> = {
  ...RULE_MESSAGES,
  ...inputRefusals,
  ...tableRefusals,
  ...serverRefusals,
  ...disconnectRefusals,
  ...erasureRefusals,
  ...moderationRefusals,
  ...reactionRefusals,
  ...clubRefusals,
  ...avatarRefusals,
  ...nightRefusals,
  ...planRefusals,
  ...leaderboardRefusals,
  ...fileRefusals,
  bad_house_rule: ({ rule }: { rule: RuleName }) => invalidRuleMessages[rule](),
  column_missing: (params: { column: string; wanted: string; headings: string[] }) =>
    fileRefusals.column_missing({ ...params, list: headingsText(params.headings) }),
  chat_rows_missing: ({ count, total, gaps }: { count: number; total: number; gaps: Gap[] }) =>
    fileRefusals.chat_rows_missing({ count, total, numbers: gapsText(gaps) }),
};

/** A refusal is made in English, before its reader is known. This gives it in theirs, and changes only `message`. */
export function reworded(refusal: Refusal, language: Language): Refusal {
  return language === "en" ? refusal : { ...refusal, message: inLanguage(language, () => messageOf(refusal)) };
}

/** In the current language. */
export function messageOf({ reason, params, message }: Refusal): string {
  const text = BY_REASON[reason]?.(params as never) ?? message;
  // A `line` is where in a file the fault is, except in the one refusal that compares two lines.
  return "line" in params && reason !== "chat_from_two_tables" ? messageAt(params as Position, text) : text;
}
