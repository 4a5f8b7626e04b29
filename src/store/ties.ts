import type { Kysely } from "kysely";
import type { Notices, Statement } from "./database.ts";
import type { GroupCommit } from "./group-commit.ts";
import { type Append, Logs } from "./logs.ts";
import type { Schema } from "./schema.ts";
import { template } from "./template.ts";

type Tie = Schema["ties"];

/**
 * Logs that also note who has played at a table or is banned from it, so that no sweep has to read a log. A tie is
 * made with its event and undone only after one, so a lost race can keep a player, but never lose one.
 */
export class LogsWithTies extends Logs {
  private readonly tie: (tie: Tie) => Statement;
  private readonly untie: (tie: Tie) => Statement;

  constructor(
    query: Kysely<Schema>,
    private readonly writes: GroupCommit,
    notices?: Notices,
  ) {
    super(query, writes, notices);
    this.tie = template(({ player_id, table_code, kind }: Tie) =>
      query
        .insertInto("ties")
        .values({ player_id, table_code, kind })
        .onConflict((conflict) => conflict.doNothing()),
    );
    this.untie = template(({ player_id, table_code, kind }: Tie) =>
      query.deleteFrom("ties").where((it) => it.and({ player_id, table_code, kind })),
    );
  }

  override append(append: Append): Promise<void> {
    const { code: table_code, facts } = append;
    // If these fail, so does the append that shares their commit, which reports it.
    const write = (statements: Statement[]): Promise<void> => this.writes.write(statements, table_code).catch(() => {});
    let lifted: Statement | undefined;
    for (const fact of facts) {
      if (fact.type === "game_started") {
        const humans = fact.players.filter(({ bot }) => !bot);
        void write(humans.map(({ id }) => this.tie({ player_id: id, table_code, kind: "played" })));
      } else if (fact.type === "ban_set") {
        const ban: Tie = { player_id: fact.playerId, table_code, kind: "banned" };
        if (fact.banned) void write([this.tie(ban)]);
        else lifted = this.untie(ban);
      }
    }
    const appended = super.append(append);
    return lifted ? appended.then(() => write([lifted])) : appended;
  }
}
