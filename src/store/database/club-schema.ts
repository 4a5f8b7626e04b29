import type { Generated } from "kysely";
import type { NightPhase } from "../../nights/night.ts";

/** The rows of clubs and their nights. */
export interface ClubSchema {
  clubs: {
    code: string;
    name: string;
    owner_id: string;
    time_zone: string;
    /** The season under way, from 1. */
    season: number;
    season_began_at: number;
    /** Set if seasons close monthly. */
    season_ends_at: number | null;
    created_at: number;
    /** As for a table. */
    touched_at: number | null;
    played: number | null;
    closed_at: number | null;
  };
  /** `stand_in` is the name shown for someone whom a ban hides. */
  club_people: { club_code: string; player_id: string; role: "cohost" | "banned"; stand_in: string | null };
  club_tables: {
    club_code: string;
    table_code: string;
    /** A spare table is one that a night opened, and later nights use again. */
    kind: "listed" | "spare";
    added_at: number;
    left_at: number | null;
    /** Roughly when its in-world object last called. */
    seen_at: number | null;
    /** 1 if its in-world leaderboard shows the club's season. */
    shows_season: number | null;
    /** How often the club has changed what the table must know, and how many of those changes are synced. */
    changes: Generated<number>;
    told: Generated<number>;
  };
  /** One-time codes that add an in-world table. */
  club_invites: { hash: string; club_code: string; expires_at: number };
  /** Those that are over. */
  seasons: { club_code: string; number: number; began_at: number; ended_at: number };
  /** Season 0 is all time. */
  club_standings: {
    club_code: string;
    season: number;
    player_id: string;
    wins: number;
    losses: number;
    nights_won: number;
  };
  /** Derived from a night's log, and written with it. */
  nights: {
    code: string;
    club_code: string;
    phase: NightPhase;
    created_at: number;
    starts_at: number | null;
    ended_at: number | null;
    champion_id: string | null;
    due_at: number | null;
  };
  night_events: { night_code: string; seq: number; at: number; fact: string };
  /** Everyone whom a night's log names. */
  entries: { player_id: string; night_code: string };
  /** Its key keeps two nights from dealing to one table. */
  reserved_tables: { table_code: string; night_code: string };
}
