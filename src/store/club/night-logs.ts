import type { Compilable, Kysely, NotNull } from "kysely";
import { withDefaults } from "../../game/house-rules.ts";
import { nightDueAt } from "../../nights/advance.ts";
import type { NightDraft } from "../../nights/draft.ts";
import type { NightEvent, NightFact, NightFactOf } from "../../nights/events.ts";
import { plannedNight } from "../../nights/evolve.ts";
import type { Night } from "../../nights/night.ts";
import type { GroupCommit } from "../database/group-commit.ts";
import type { Schema } from "../database/schema.ts";
import { clubGainQueries } from "./standings-queries.ts";

/** Each night's log, and the rows that follow from it. */
export class NightLogs {
  constructor(
    private readonly query: Kysely<Schema>,
    private readonly commits: GroupCommit,
  ) {}

  /** Throws a Conflict if the code is taken. */
  plan(planned: NightFactOf<"planned">): Promise<void> {
    return this.write(planned.code, this.planQueries(planned, Date.now()));
  }

  /**
   * Stores a draft that continues `before`, and with it the plan of the `next` night. Throws a Conflict if another server
   * wrote first, or if another night has reserved one of its tables.
   */
  append(before: Night, { night, facts, now }: NightDraft, next?: NightFactOf<"planned">): Promise<void> {
    const { query } = this;
    const { code, phase, endedAt: ended_at, championId: champion_id } = night;
    const added = night.reserved.filter((table) => !before.reserved.includes(table));
    return this.write(code, [
      this.eventsQuery(code, before.seq, now, facts),
      query
        .updateTable("nights")
        .set({ phase, ended_at, champion_id, due_at: nightDueAt(night) })
        .where("code", "=", code),
      ...added.map((table_code) => query.insertInto("reserved_tables").values({ table_code, night_code: code })),
      ...facts.flatMap((fact) => this.queriesFor(night, fact)),
      ...(next ? this.planQueries(next, now) : []),
    ]);
  }

  /** Those after `after`, oldest first. */
  async events(code: string, after: number): Promise<NightEvent[]> {
    const events = this.query.selectFrom("night_events").select(["at", "fact"]).where("night_code", "=", code);
    const rows = await events.where("seq", ">", after).orderBy("seq").execute();
    return rows.map(({ at, fact }) => ({ at, fact: readFact(fact) }));
  }

  dueBy(time: number): Promise<{ code: string; dueAt: number }[]> {
    const due = this.query.selectFrom("nights").select(["code", "due_at as dueAt"]).where("due_at", "<=", time);
    return due.$narrowType<{ dueAt: NotNull }>().execute();
  }

  /** Those under way, then those with a start time, the soonest first. */
  async notOver(clubCode: string): Promise<string[]> {
    const nights = this.ofClub(clubCode).where("ended_at", "is", null);
    return codesIn(
      await nights
        .orderBy((it) => it("phase", "=", "open"))
        .orderBy("starts_at", (order) => order.asc().nullsLast())
        .orderBy("created_at")
        .execute(),
    );
  }

  /** The last to end first. */
  async over(clubCode: string, offset: number, limit: number): Promise<string[]> {
    const nights = this.ofClub(clubCode).where("ended_at", "is not", null);
    return codesIn(await nights.orderBy("ended_at", "desc").orderBy("code").limit(limit).offset(offset).execute());
  }

  /** The code of the club's last night, if it has ended since then. */
  async endedSince(clubCode: string, time: number): Promise<string | undefined> {
    const nights = this.ofClub(clubCode).where("ended_at", ">", time);
    return (await nights.orderBy("ended_at", "desc").limit(1).executeTakeFirst())?.code;
  }

  private ofClub(clubCode: string) {
    return this.query.selectFrom("nights").select("code").where("club_code", "=", clubCode);
  }

  private planQueries(planned: NightFactOf<"planned">, at: number): Compilable[] {
    const night = plannedNight(planned);
    const { code, clubCode: club_code, phase, plan } = night;
    const row = { code, club_code, phase, created_at: at, starts_at: plan.startsAt, due_at: nightDueAt(night) };
    return [this.query.insertInto("nights").values(row), this.eventsQuery(code, 0, at, [planned])];
  }

  private eventsQuery(night_code: string, after: number, at: number, facts: NightFact[]): Compilable {
    const rows = facts.map((fact, index) => ({ night_code, seq: after + index + 1, at, fact: JSON.stringify(fact) }));
    return this.query.insertInto("night_events").values(rows);
  }

  private queriesFor({ code: night_code, clubCode }: Night, fact: NightFact): Compilable[] {
    const { query } = this;
    switch (fact.type) {
      case "entered": {
        const entry = query.insertInto("entries").values({ player_id: fact.playerId, night_code });
        return [entry.onConflict((conflict) => conflict.doNothing())];
      }
      case "tables_released":
        return [query.deleteFrom("reserved_tables").where("table_code", "in", fact.codes)];
      case "finished":
        return clubGainQueries(query, clubCode, [{ player_id: fact.championId, wins: 0, losses: 0, nights_won: 1 }]);
      default:
        return [];
    }
  }

  private write(code: string, queries: Compilable[]): Promise<void> {
    return this.commits.write(
      queries.map((query) => query.compile()),
      code,
    );
  }
}

/** A night that was planned before a house rule existed gets that rule's default. */
function readFact(stored: string): NightFact {
  const fact: NightFact = JSON.parse(stored);
  return fact.type === "planned" ? { ...fact, plan: { ...fact.plan, rules: withDefaults(fact.plan.rules) } } : fact;
}

function codesIn(rows: { code: string }[]): string[] {
  return rows.map(({ code }) => code);
}
