import type { Kysely } from "kysely";
import type { Fact, TableEvent } from "../../game/events.ts";
import { withDefaults } from "../../game/house-rules.ts";
import type { Notifications, Statement } from "../database/database.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { type Projection, queriesFor } from "./projections.ts";

interface Append {
  code: string;
  /** The last event that the writer knows of. If the log has gone further, the append is a Conflict. */
  after: number;
  at: number;
  facts: Fact[];
  commandKey: string | null;
  projections: Projection[];
  /** Replaces the stored due time only if that has passed. */
  nextDue?: number | null;
  /** For other servers, if there can be any. It is sent with the commit. */
  notification?: string;
}

type StoredGame = Schema["games"];

const INSERT_EVENTS = `insert into events (table_code, seq, at, command_key, fact)
  select * from unnest($1::text[], $2::integer[], $3::bigint[], $4::text[], $5::text[])`;

/** Each table's log of events, with its snapshots and its index of games. */
export class EventLogs {
  /** Every command runs it, so it is built once. */
  private readonly insertEvent: string;

  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
    private readonly notifications?: Notifications,
  ) {
    const anyRow = { table_code: "", seq: 0, at: 0, command_key: "", fact: "" };
    this.insertEvent = query.insertInto("events").values(anyRow).compile().sql;
  }

  append({ code, after, at, facts, commandKey, projections, nextDue, notification }: Append): Promise<void> {
    const statements: Statement[] = [
      ...facts.map((fact, index) => ({
        sql: this.insertEvent,
        forMany: INSERT_EVENTS,
        parameters: [code, after + index + 1, at, index === 0 ? commandKey : null, JSON.stringify(fact)],
      })),
      ...projections.flatMap((projection) => queriesFor(this.query, code, projection)).map((query) => query.compile()),
    ];
    if (nextDue !== undefined) {
      const overdue = this.query.updateTable("tables").where("code", "=", code).where("due_at", "<=", at);
      const notAhead = overdue.where((it) => it(it.fn.coalesce("due_seq", it.lit(0)), "<=", after));
      statements.push(notAhead.set({ due_at: nextDue, due_seq: after }).compile());
    }
    if (notification && this.notifications) statements.push(this.notifications.statement(notification));
    return this.commits.write(statements, code);
  }

  /** The events after `after`, oldest first, up to and including `through`. */
  async events(code: string, after: number, through = 2 ** 31 - 1): Promise<TableEvent[]> {
    const rows = await this.query
      .selectFrom("events")
      .select(["seq", "at", "fact"])
      .where("table_code", "=", code)
      .where("seq", ">", after)
      .where("seq", "<=", through)
      .orderBy("seq")
      .execute();
    return rows.map(({ seq, at, fact }) => ({ seq, at, ...readFact(fact) }));
  }

  /** The newest `limit` keys among the events from `from` on, oldest first. */
  async commandKeys(code: string, from: number, through: number, limit: number): Promise<string[]> {
    const rows = await this.query
      .selectFrom("events")
      .select("command_key")
      .where("table_code", "=", code)
      .where("seq", ">=", from)
      .where("seq", "<=", through)
      .where("command_key", "is not", null)
      .orderBy("seq", "desc")
      .limit(limit)
      .execute();
    return rows.flatMap((row) => row.command_key ?? []).reverse();
  }

  async snapshot(code: string, version: number): Promise<string | undefined> {
    const snapshots = this.query.selectFrom("snapshots").select("state").where("table_code", "=", code);
    return (await snapshots.where("version", "=", version).executeTakeFirst())?.state;
  }

  game(code: string, number: number): Promise<StoredGame | undefined> {
    const games = this.query.selectFrom("games").selectAll().where("table_code", "=", code);
    return games.where("number", "=", number).executeTakeFirst();
  }

  /** The codes of the tables that have been due the longest. */
  async dueBy(time: number, limit: number): Promise<string[]> {
    const due = this.query
      .selectFrom("tables")
      .select("code")
      .where("due_at", "<=", time)
      .where("closed_at", "is", null);
    return (await due.orderBy("due_at").limit(limit).execute()).map(({ code }) => code);
  }
}

/** A fact that was stored before a house rule existed gets that rule's default. */
function readFact(stored: string): Fact {
  const fact: Fact = JSON.parse(stored);
  return "rules" in fact ? { ...fact, rules: withDefaults(fact.rules) } : fact;
}
