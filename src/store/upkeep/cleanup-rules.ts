import { type RawBuilder, sql } from "kysely";

export type Sql = RawBuilder<unknown>;

const TABLE_PARTS = [
  "events",
  "snapshots",
  "games",
  "seats",
  "standings",
  "imports",
  "terminals",
  "ties",
  "wipes",
  "pending_imports",
  "mentions",
  "removals",
  "rewrites",
  "reports",
];
const PLAYER_PARTS = ["tokens", "links", "pictures"];
const NIGHT_PARTS = ["night_events", "entries", "reserved_tables"];
const CLUB_PARTS = ["nights", "club_tables", "club_people", "club_invites", "seasons", "reports"];

interface CleanupRule {
  key: "code" | "id";
  played: Sql;
  /** It stays for another spell, though it has not been used since `cutoff`. */
  wanted(cutoff: number): Sql;
  /** Deletes what belongs to one row, provided that the condition holds. */
  parts(key: string, provided: Sql): Sql[];
}

const TABLE_PLAYED = sql`exists (select 1 from games where table_code = tables.code and started_seq is not null)`;
const TABLE_WANTED_ITSELF = sql`exists (select 1 from imports where table_code = tables.code)
  or exists (select 1 from links where player_id = tables.owner_id and kind = 'recovery')
  or exists (select 1 from terminals where table_code = tables.code and called_at is not null)`;

/** What goes if it never played and has long been unused. Every condition goes through an index. */
export const CLEANUP_RULES: Record<"clubs" | "tables" | "players", CleanupRule> = {
  clubs: {
    key: "code",
    played: sql`exists (select 1 from club_standings where club_code = clubs.code)`,
    // A table's log names its club, so the club stays for any table that would outlive it.
    wanted: (cutoff) => sql`exists (select 1 from links where player_id = clubs.owner_id and kind = 'recovery')
      or exists (select 1 from nights where club_code = clubs.code and (ended_at is null or ended_at > ${cutoff}))
      or exists (select 1 from club_tables where club_code = clubs.code and left_at is not null and told < changes)
      or exists (select 1 from tables where code in (${tablesOf(sql`clubs.code`)})
        and (${TABLE_PLAYED} or ${TABLE_WANTED_ITSELF}))`,
    parts(code, provided) {
      const tables = tablesOf(sql`${code}`);
      return [
        ...tableParts(tables, provided),
        ...deleting(["tables"], "code", tables, provided),
        ...nightParts(sql`select code from nights where club_code = ${code}`, provided),
        ...deleting(CLUB_PARTS, "club_code", sql`${code}`, provided),
      ];
    },
  },
  tables: {
    key: "code",
    played: TABLE_PLAYED,
    wanted: () => sql`${TABLE_WANTED_ITSELF}
      or exists (select 1 from club_tables where table_code = tables.code and left_at is null)
      or exists (select 1 from club_tables where table_code = tables.code and told < changes)
      or exists (select 1 from reserved_tables where table_code = tables.code)`,
    parts: (code, provided) => tableParts(sql`${code}`, provided),
  },
  players: {
    key: "id",
    played: sql`exists (select 1 from ties where player_id = players.id and kind = 'played')`,
    wanted: () =>
      sql.join(
        [
          ...["tables", "clubs"].map((rows) => namesPlayer(rows, "owner_id")),
          ...["seats", "ties", "standings", "club_people", "club_standings", "entries"].map((rows) =>
            namesPlayer(rows, "player_id"),
          ),
          sql`exists (select 1 from clubs where code = players.home_club)`,
          sql`exists (select 1 from players as merged where merged.merged_into = players.id)`,
          // Erasing the club's avatar must still reach the logs that know it by this id.
          sql`(merged_into is not null and ${namesPlayer("mentions", "player_id")})`,
        ],
        sql` or `,
      ),
    parts: (id, provided) => deleting(PLAYER_PARTS, "player_id", sql`${id}`, provided),
  },
};

/**
 * A condition on `nights`: it never started, and nothing has happened or been due there since `cutoff`. One that leads
 * on to the next week's stays, since a printed link may pass through it.
 */
export function forgottenNight(cutoff: number): Sql {
  return sql`phase in ('open', 'cancelled') and coalesce(ended_at, starts_at, created_at) <= ${cutoff}
    and not exists (select 1 from night_events where night_code = nights.code
      and (at > ${cutoff} or fact like '%"type":"dealt"%' or fact like '%"type":"next_planned"%'))`;
}

export function nightParts(codes: Sql, provided: Sql): Sql[] {
  return deleting(NIGHT_PARTS, "night_code", codes, provided);
}

function tableParts(codes: Sql, provided: Sql): Sql[] {
  const avatars = sql`select id from players where home_table in (${codes}) and home_club is null`;
  return [
    ...deleting(TABLE_PARTS, "table_code", codes, provided),
    ...deleting(PLAYER_PARTS, "player_id", avatars, provided),
    ...deleting(["players"], "id", avatars, provided),
  ];
}

function tablesOf(clubCode: Sql): Sql {
  return sql`select table_code from club_tables where club_code = ${clubCode} and left_at is null`;
}

function namesPlayer(rows: string, column: string): Sql {
  return sql`exists (select 1 from ${sql.table(rows)} where ${sql.ref(column)} = players.id)`;
}

function deleting(parts: string[], column: string, keys: Sql, provided: Sql): Sql[] {
  return parts.map((part) => sql`delete from ${sql.table(part)} where ${sql.ref(column)} in (${keys}) and ${provided}`);
}
