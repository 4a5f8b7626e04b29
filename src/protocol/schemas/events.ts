import { z } from "zod";
import type { TableEvent } from "../../game/events.ts";
import { REFRESHES } from "../../game/events.ts";
import { schemaOf } from "./schema-of.ts";
import { departure, flag, houseRules, outcome, player, text, time, whole } from "./view.ts";

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ seq: whole, at: time, type: z.literal(type), ...shape });
}

const mark = z.literal(true).optional();
const named = { playerId: text, name: text };
const move = { playerId: text, nonce: text.optional(), auto: mark };
const numbers = z.array(whole);

export const tableEvent = schemaOf<TableEvent>()(
  z.discriminatedUnion("type", [
    event("table_opened", { code: text, name: text, ownerId: text, rules: houseRules, commitment: text }),
    event("joined", { ...named, bot: flag, picture: text.optional() }),
    event("unseated", { ...named, reason: departure, gaveWay: mark }),
    event("queued", { ...named, picture: text.optional(), following: mark, pending: mark }),
    event("unqueued", { ...named, reason: departure, pending: mark }),
    event("approval_set", { required: flag }),
    event("admission_set", { ...named, picture: text.optional(), admitted: flag }),
    event("readied", { playerId: text, ready: flag }),
    event("rules_set", { rules: houseRules }),
    event("game_started", { game: whole, rules: houseRules, players: z.array(player), nonce: text, perilId: text }),
    event("round_opened", { round: whole, die: whole }),
    event("picked", { ...move, numbers }),
    event("gave", { ...move, targetId: text, numbers, duel: mark }),
    event("voted", { playerId: text, targetId: text }),
    event("haunted", { playerId: text, number: whole }),
    event("rolled", {
      ...move,
      round: whole,
      die: whole,
      value: whole,
      outcome,
      lives: whole,
      perilId: text.nullable(),
      giverId: text.optional(),
      haunted: mark,
    }),
    event("departed", { ...named, reason: departure, excused: flag, heirId: text.nullable() }),
    event("status_ended", {}),
    event("game_ended", {
      game: whole,
      winnerId: text.nullable(),
      byDefault: flag,
      seed: text,
      results: z.array(z.object({ playerId: text, won: flag })),
    }),
    event("game_reset", { game: whole, seed: text.nullable(), byId: text.nullable(), reservation: mark }),
    event("lobby_opened", { game: whole, commitment: text }),
    event("warned", { playerId: text, secondsLeft: whole }),
    event("picks_replaced", { playerId: text, numbers, byId: text, targetId: text.optional() }),
    event("lock_set", { locked: flag, byId: text }),
    event("clocks_restarted", {}),
    event("odds_set", { hidden: flag }),
    event("reactions_set", { allowed: flag }),
    event("language_set", { language: z.string() }),
    event("table_renamed", { name: text }),
    event("ban_set", { ...named, banned: flag, hidden: mark, byClub: mark, alsoOwn: mark }),
    event("cohost_set", { ...named, cohost: flag, byClub: mark, alsoOwn: mark }),
    event("club_set", { clubCode: text.nullable() }),
    event("owner_set", { playerId: text }),
    event("seats_reserved", { reservedBy: text, number: whole, timeouts: z.record(text, whole) }),
    event("seats_released", {}),
    event("came_back", { playerId: text }),
    event("profile_changed", { ...named, picture: text.nullable() }),
    event("picture_removed", { playerId: text, picture: text, forgetsOldest: mark }),
    event("profile_removed", {
      playerId: text,
      name: text.optional(),
      picture: mark,
      tableName: text.optional(),
    }),
    event("leaderboard_changed", { how: z.enum(["wiped", "imported", "merged"]) }),
    event("leaderboard_edited", { how: z.enum(["removed", "renamed"]) }),
    event("clock_set_back", { by: whole }),
    event("displays_refreshed", { what: z.enum(REFRESHES) }),
  ]),
);
