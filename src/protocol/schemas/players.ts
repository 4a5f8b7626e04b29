import { z } from "zod";
import type { Profile } from "../../game/table.ts";
import { schemaOf } from "./schema-of.ts";
import { flag, person, text, time, whole } from "./view.ts";

export const profile = schemaOf<Required<Profile>>()(person.extend({ picture: text.nullable() }));

export const me = z.object({
  /** Null for a visitor who has given no name yet. */
  player: profile.nullable(),
  tables: z.array(z.object({ code: text, name: text, owned: flag, seated: flag, practice: flag })),
});
export type Me = z.infer<typeof me>;
export type TableSummary = Me["tables"][number];

export const myGames = z.object({
  games: whole,
  wins: whole,
  /** Where I last finished a game, newest first. */
  recentTables: z.array(z.object({ code: text, name: text, games: whole, wins: whole, playedAt: time })),
  /** The code of a table of mine whose game is under way. */
  playingAt: text.nullable(),
});
export type MyGames = z.infer<typeof myGames>;

export const meAtTable = z.object({
  player: profile.nullable(),
  /** Only if `player` is an avatar. `otherwise` is who this browser is everywhere else. */
  avatar: z.object({ otherwise: profile.nullable() }).optional(),
});
export type MeAtTable = z.infer<typeof meAtTable>;

/** A device link works once and not for long. A recovery link works until its player makes another. */
export const linkKind = z.enum(["device", "recovery"]);
export type LinkKind = z.infer<typeof linkKind>;

export const myLinks = z.object({ recovery: flag });
export type MyLinks = z.infer<typeof myLinks>;

export const newLink = z.object({ secret: text, expiresAt: time.nullable() });
export type NewLink = z.infer<typeof newLink>;

/** Whom a link would sign in. `table` is only for an avatar: the table that gave out the link. */
export const linkPreview = z.object({
  kind: linkKind,
  player: profile,
  table: z.object({ code: text, name: text }).optional(),
  club: z.object({ code: text, name: text }).optional().describe("Set for an avatar who counts throughout a club"),
});
export type LinkPreview = z.infer<typeof linkPreview>;
