import { z } from "zod";
import { REFUSAL_CODES } from "../../game/refusal.ts";
import type { Profile } from "../../game/table.ts";
import type { LeaderboardPage, Me, MemoryStats, ServerInfo } from "../answers.ts";
import type { LinkPreview, MeAtTable, MyLinks, NewLink } from "../links.ts";
import type { ImportAnswer } from "../old-records.ts";
import type { OddsHistory, PastGamesPage } from "../past-games.ts";
import type { Refusal } from "../refusal.ts";
import { schemaOf } from "./schema-of.ts";
import { flag, person, player, text, time, whole } from "./view.ts";

export const next = whole.nullable().describe("Where the next page begins, if there is one");
export const tally = z.object({ wins: whole, losses: whole });

export const refusal = schemaOf<{ error: Refusal }>()(
  z.object({
    error: z.object({
      code: z.enum(REFUSAL_CODES),
      reason: text.describe("Which of the code's cases this is"),
      params: z.record(text, z.unknown()).describe("The names and numbers in the message"),
      message: text.describe("Tells a player what to do about it"),
    }),
  }),
);

export const profile = schemaOf<Required<Profile>>()(person.extend({ picture: text.nullable() }));

export const me = schemaOf<Me>()(
  z.object({
    player: profile.nullable(),
    tables: z.array(z.object({ code: text, name: text, owned: flag, seated: flag, practice: flag })),
  }),
);

export const meAtTable = schemaOf<MeAtTable>()(
  z.object({ player: profile.nullable(), avatar: z.object({ otherwise: profile.nullable() }).optional() }),
);

export const myLinks = schemaOf<MyLinks>()(z.object({ recovery: flag }));
export const newLink = schemaOf<NewLink>()(z.object({ secret: text, expiresAt: time.nullable() }));

export const linkPreview = schemaOf<LinkPreview>()(
  z.object({
    kind: z.enum(["device", "recovery"]),
    player: profile,
    table: z.object({ code: text, name: text }).optional(),
  }),
);

export const leaderboardPage = schemaOf<LeaderboardPage>()(
  z.object({ rows: z.array(tally.extend({ playerId: text, name: text, imported: z.literal(true).optional() })), next }),
);

export const importAnswer = schemaOf<ImportAnswer>()(
  z.object({
    rows: z.array(tally.extend({ name: text, bot: flag })),
    changes: z.array(
      z.union([
        z.object({ action: z.enum(["add", "keep", "leave_out"]) }),
        z.object({ action: z.literal("replace"), was: tally, mergedInto: text.nullable() }),
      ]),
    ),
  }),
);

export const pastGamesPage = schemaOf<PastGamesPage>()(
  z.object({
    games: z.array(
      z.object({ number: whole, endedAt: time, players: z.array(player), winnerId: text.nullable(), reset: flag }),
    ),
    next,
  }),
);

export const oddsHistory = schemaOf<OddsHistory>()(
  z.object({
    points: z.array(
      z.object({ afterRolls: whole, cause: z.enum(["start", "roll", "departure"]), odds: z.array(z.number()) }),
    ),
  }),
);

export const memoryStats = schemaOf<MemoryStats>()(
  z.object({
    table: z.object({ stateBytes: whole, events: whole, rememberedCommands: whole, subscribers: whole }),
    process: z.object({
      rss: whole,
      heapUsed: whole,
      heapTotal: whole,
      loadedTables: whole,
      uptimeSeconds: z.number(),
    }),
  }),
);

export const serverInfo = schemaOf<ServerInfo>()(z.object({ inviteUrl: text.nullable(), loopbackOnly: flag }));
