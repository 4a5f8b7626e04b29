/** The rows as queries see them. migrations.ts creates them. Times are milliseconds since the epoch. */
export interface Schema {
  format: { version: number };
  players: { id: string; name: string; created_at: number };
  tokens: { hash: string; player_id: string };
  tables: {
    code: string;
    name: string;
    owner_id: string;
    /** The owner again, if this is their practice table: the column is unique. */
    practice_of: string | null;
    created_at: number;
    due_at: number | null;
  };
  /** `command_key` marks the first event of a command that carried an id. */
  events: { table_code: string; seq: number; at: number; command_key: string | null; fact: string };
  /** A shortcut through the log, and never the truth: one of another version is ignored. */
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
  seats: { table_code: string; player_id: string };
  standings: { table_code: string; player_id: string; wins: number; losses: number };
}
