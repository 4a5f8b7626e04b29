import type { Generated } from "kysely";
import type { ClubSchema } from "./club-schema.ts";

/** What the cleanup job goes by. */
interface Usage {
  /** Roughly when it was last used, if not at `created_at`. */
  touched_at: number | null;
  /** 1 once the cleanup job has found that it played. The job never looks at it again. */
  played: number | null;
}

/** The rows as queries see them. migrations.ts creates them. Times are milliseconds since the epoch. */
export interface Schema extends ClubSchema {
  format: { version: number };
  players: Usage & {
    id: string;
    name: string;
    created_at: number;
    picture: string | null;
    /** An avatar has a key, and exists only at its `home_table` or else at the tables of its `home_club`. */
    home_table: string | null;
    avatar_key: string | null;
    home_club: string | null;
    /** The club's player that this avatar became when its table joined the club. */
    merged_into: string | null;
    user_name: string | null;
    /** 1 if the avatar asked for dialogs. */
    wants_dialogs: number | null;
    /** The tag that an avatar's viewer last gave. */
    language: string | null;
    /** When the operator banned them from the whole server. */
    banned_at: number | null;
    erased_at: number | null;
    /** Hashes of what the operator removed, so that an in-world object does not report it straight back. */
    removed_name: string | null;
    removed_picture: string | null;
  };
  /** An in-world object and the table that it drives. The two times settle a claim by another object. */
  terminals: {
    token_hash: string;
    table_code: string;
    object_key: string;
    owner_key: string;
    challenged_at: number;
    answered_at: number;
    /** When the object first called with its token. */
    called_at: number | null;
  };
  tokens: { hash: string; player_id: string };
  /** A secret that signs another browser in as this player. A recovery link does not expire. */
  links: { hash: string; player_id: string; kind: "device" | "recovery"; expires_at: number | null };
  pictures: { id: string; player_id: string; media_type: string; bytes: Uint8Array };
  /** One row: when a server was last known to be alive, and when the last downtime ended. */
  heartbeat: { beat_at: number; resumed_at: number };
  tables: Usage & {
    code: string;
    name: string;
    owner_id: string;
    /** The owner again, if this is their practice table: the column is unique. */
    practice_of: string | null;
    created_at: number;
    due_at: number | null;
    /** The event as of which `due_at` was worked out. */
    due_seq: number | null;
    /** When the operator closed it. */
    closed_at: number | null;
  };
  /** `command_key` marks the first event of a command that carried an id. */
  events: { table_code: string; seq: number; at: number; command_key: string | null; fact: string };
  /** A cache of the log's fold. One of another version is ignored. */
  snapshots: { table_code: string; version: number; state: string };
  games: {
    table_code: string;
    number: number;
    seed: string;
    commitment: string;
    opened_seq: number;
    started_seq: number | null;
    ended_seq: number | null;
  };
  /** The seated humans and the co-hosts. */
  seats: { table_code: string; player_id: string };
  /** Who has played at a table, or is banned from it. */
  ties: {
    player_id: string;
    table_code: string;
    kind: "played" | "banned";
    /** The games that they have finished there, and when the last one ended. */
    games: Generated<number>;
    wins: Generated<number>;
    played_at: number | null;
    /** On a ban that hides the player: the name that the leaderboard shows instead. */
    stand_in: string | null;
  };
  /** Leaderboard rows. */
  standings: {
    table_code: string;
    player_id: string;
    wins: number;
    losses: number;
    /** The wipe after which it was written. A row of an earlier edition waits to be deleted. */
    edition: Generated<number>;
  };
  /** The last wipe of a leaderboard. `cleared` is 1 once the rows from before it are deleted. */
  wipes: { table_code: string; seq: number; cleared: number | null };
  /** Imported rows, as last imported. Each is a row of `standings` under its own id, until it is merged into a player's. */
  imports: { table_code: string; id: string; name: string; wins: number; losses: number; merged_into: string | null };
  /** Pages of an import that is committed, and not yet copied into `imports` and `standings`. */
  pending_imports: { table_code: string; id: string; entries: string };
  /** The tables whose logs may hold a player's name or picture. */
  mentions: { player_id: string; table_code: string };
  /** A table that has yet to be told that a name, a picture or a whole player is gone. */
  removals: { player_id: string; table_code: string; what: "name" | "picture" | "table_name" | "seat" | "player" };
  /** A `profile_removed` event at `seq`, which the events through `done_seq` already obey. */
  rewrites: { table_code: string; seq: number; done_seq: number };
  /** The operator's one-time links and sessions. */
  operator_keys: { hash: string; kind: "link" | "spent" | "session"; expires_at: number };
  /** Names and pictures that someone reported. */
  reports: {
    id: string;
    club_code: string | null;
    about: "name" | "picture" | "table_name";
    /** For a table's name, its owner. */
    player_id: string;
    table_code: string;
    /** The name, or the picture's id. */
    shown: string;
    times: number;
    reported_at: number;
  };
  /** What the operator did. It holds ids, never names. */
  operator_actions: {
    at: number;
    id: string;
    action: string;
    player_id: string | null;
    table_code: string | null;
    club_code: string | null;
  };
}

/** Every table that holds users' data, with its key. The other two belong to the database that they are in. */
export const TABLE_KEYS: Record<Exclude<keyof Schema, "format" | "heartbeat">, string[]> = {
  players: ["id"],
  tokens: ["hash"],
  links: ["hash"],
  pictures: ["id"],
  terminals: ["token_hash"],
  tables: ["code"],
  events: ["table_code", "seq"],
  snapshots: ["table_code"],
  games: ["table_code", "number"],
  seats: ["table_code", "player_id"],
  ties: ["player_id", "table_code", "kind"],
  standings: ["table_code", "player_id"],
  wipes: ["table_code"],
  imports: ["table_code", "id"],
  pending_imports: ["table_code", "id"],
  mentions: ["player_id", "table_code"],
  removals: ["player_id", "table_code", "what"],
  rewrites: ["table_code", "seq"],
  operator_keys: ["hash"],
  reports: ["id"],
  operator_actions: ["at", "id"],
  clubs: ["code"],
  club_people: ["club_code", "player_id"],
  club_tables: ["club_code", "table_code"],
  club_invites: ["hash"],
  seasons: ["club_code", "number"],
  club_standings: ["club_code", "season", "player_id"],
  nights: ["code"],
  night_events: ["night_code", "seq"],
  entries: ["player_id", "night_code"],
  reserved_tables: ["table_code"],
};
