import { type RawBuilder, sql } from "kysely";

/**
 * A condition on `players`. An avatar that played at a table before it joined a club is several players: the club's, and
 * those merged into it. Whichever id is given, this finds them all.
 */
export function isSamePerson(playerId: string): RawBuilder<boolean> {
  const merged = sql`(select coalesce(merged_into, id) from players where id = ${playerId})`;
  return sql`(id = ${merged} or merged_into = ${merged})`;
}
