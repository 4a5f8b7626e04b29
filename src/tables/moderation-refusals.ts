import { moderationRefusals } from "../messages/en/moderation-refusals.ts";
import { refusalsFrom } from "../protocol/refusal.ts";

export const refuseModeration = refusalsFrom(moderationRefusals);

export const TABLE_CLOSED = refuseModeration("not_found", "table_closed");
export const BANNED_FROM_SERVER = refuseModeration("banned", "banned_from_server");
