// What migrations work out from the logs that a database already holds.
import { type Compilable, sql } from "kysely";
import type { Database } from "./database.ts";

/** Whoever ever played or was banned. PostgreSQL matches patterns, since its JSON reader refuses some names. */
export function tiesFromLogs({ query, kind }: Database): Compilable {
  const [each, id, banned] =
    kind === "sqlite"
      ? [sql`json_each(fact, '$.players') as seat`, sql`seat.value ->> 'id'`, sql`fact ->> 'playerId'`]
      : [
          sql`regexp_matches(fact, '"id":"([^"]+)"', 'g') as seat`,
          sql`seat[1]`,
          sql`substring(fact from '"playerId":"([^"]+)"')`,
        ];
  const ties = sql`insert into ties (player_id, table_code, kind)
    select ${id}, games.table_code, 'played'
      from games join events on events.table_code = games.table_code and seq = started_seq cross join ${each}
      where ${id} in (select id from players)
    union select ${banned}, table_code, 'banned' from events where fact like '%"type":"ban_set"%'`;
  return { compile: () => ties.compile(query) };
}

/** The results of every finished game, read as in `tiesFromLogs`. */
export function talliesFromLogs({ query, kind }: Database): Compilable {
  const [each, id, won] =
    kind === "sqlite"
      ? [sql`json_each(fact, '$.results') as result`, sql`result.value ->> 'playerId'`, sql`result.value ->> 'won'`]
      : [
          sql`regexp_matches(fact, '"playerId":"([^"]+)","won":(true|false)', 'g') as result`,
          sql`result[1]`,
          sql`result[2]::boolean::integer`,
        ];
  const tallies = sql`insert into ties (player_id, table_code, kind, games, wins, played_at)
    select ${id}, games.table_code, 'played', count(*), sum(${won}), max(at)
      from games join events on events.table_code = games.table_code and seq = ended_seq cross join ${each}
      group by 1, 2
    on conflict (player_id, table_code, kind)
      do update set games = excluded.games, wins = excluded.wins, played_at = excluded.played_at`;
  return { compile: () => tallies.compile(query) };
}

/** Each table's owner, and everyone but bots whom its log has named. */
export function mentionsFromLogs({ query, kind }: Database): Compilable {
  const id = kind === "sqlite" ? sql`fact ->> 'playerId'` : sql`substring(fact from '"playerId":"([^"]+)"')`;
  const naming = ["joined", "queued", "ban_set", "cohost_set", "profile_changed"].map(
    (type) => sql`fact like ${`%"type":"${type}"%`}`,
  );
  const mentions = sql`insert into mentions (player_id, table_code)
    select owner_id, code from tables
    union select ${id}, table_code from events where (${sql.join(naming, sql` or `)}) and ${id} not like 'bot-%'`;
  return { compile: () => mentions.compile(query) };
}

/** Each leaderboard's last wipe. Its rows were deleted at once, so those that are left were written after it. */
export function wipesFromLogs({ query }: Database): Compilable[] {
  return [
    sql`insert into wipes (table_code, seq, cleared)
      select table_code, max(seq), 1 from events
      where fact like '%"type":"leaderboard_changed"%' and fact like '%"how":"wiped"%' group by table_code`,
    sql`update standings set edition = (select seq from wipes where wipes.table_code = standings.table_code)
      where table_code in (select table_code from wipes)`,
  ].map((statement) => ({ compile: () => statement.compile(query) }));
}
