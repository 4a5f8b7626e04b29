import { QUICK_RULES } from "../../src/game/house-rules.ts";
import { deal, isDealDue, spareTablesFor, takeReports, unusedTables } from "../../src/nights/advance.ts";
import { decideNight } from "../../src/nights/decide.ts";
import { NightDraft } from "../../src/nights/draft.ts";
import { plannedNight } from "../../src/nights/evolve.ts";
import type { Night, Plan } from "../../src/nights/night.ts";
import { pointsOf, standingsOf } from "../../src/nights/points.ts";
import { HOST, TestTable } from "./game.ts";

/** A night driven through the real rules, on a clock that starts at an hour. Ids that begin with "av" are avatars. */
export class TestNight {
  state: Night;
  now = 3_600_000;
  resumedAt = 0;
  inWorld: string[] = [];
  readonly log;
  readonly random;

  constructor(plan: Partial<Plan> = {}, seed = 1) {
    const usual = { heats: 1, tableSize: 4, rules: QUICK_RULES, breakSeconds: 0, startsAt: null, weekly: false };
    const fact = { type: "planned", code: "NIGHT", clubCode: "CLUB", plan: { ...usual, ...plan }, missedWeeks: 0 };
    this.state = plannedNight(fact);
    this.log = [{ fact, at: this.now }];
    const dice = new TestTable({ seedVariant: seed });
    this.random = () => dice.random();
  }

  get seated(): string[][] {
    return this.state.tables.map(({ playerIds }) => playerIds);
  }

  get points(): Record<string, number> {
    return Object.fromEntries(this.state.entrants.map(({ id, score }) => [id, pointsOf(score)]));
  }

  get ranking(): string[] {
    return standingsOf(this.state).map(({ id }) => id);
  }

  /** Gives the reason, if it is refused. */
  attempt(id: string, command, { banned = false } = {}) {
    const draft = new NightDraft(this.state, this.now);
    const actor = { id, banned, host: id === HOST, avatar: id.startsWith("av") };
    const reason = decideNight(draft, command, actor, this.inWorld.length);
    if (!reason) this.commit(draft).wait(0);
    return reason;
  }

  send(id: string, command): this {
    const reason = this.attempt(id, command);
    if (reason) throw new Error(`${command.type} by ${id} was refused: ${reason}`);
    return this;
  }

  enter(...ids: string[]): this {
    for (const id of ids) this.send(id, { type: "enter" });
    return this;
  }

  host(type: string, fields = {}): this {
    return this.send(HOST, { type, ...fields });
  }

  /** Lets time pass, then does what is due, as the server would. */
  wait(ms: number): this {
    this.now += ms;
    const draft = new NightDraft(this.state, this.now);
    if (isDealDue(this.state, this.now)) {
      const spare = Array.from({ length: spareTablesFor(this.state) }, (_, index) => `SPARE${index + 1}`);
      deal(draft, { inWorld: this.inWorld, spare, random: this.random }, this.resumedAt);
    }
    const dealt = draft.night.deal;
    if (dealt) draft.add({ type: "seated", games: dealt.tables.map(() => dealt.number) });
    const codes = unusedTables(draft.night);
    if (codes.length > 0) draft.add({ type: "tables_released", codes });
    return this.commit(draft);
  }

  report(code: string, result, timeouts = {}): this {
    const draft = new NightDraft(this.state, this.now);
    takeReports(draft, [{ code, result, timeouts }]);
    return this.commit(draft).wait(0);
  }

  /** Ends every game under way, with places in order of id. */
  playAll(timeouts = {}): this {
    for (const { code, playerIds } of this.state.tables.filter(({ result }) => !result))
      this.report(code, resultOf(...playerIds.toSorted()), timeouts);
    return this;
  }

  private commit({ night, facts }: NightDraft): this {
    this.state = night;
    this.log.push(...facts.map((fact) => ({ fact, at: this.now })));
    return this;
  }
}

/** Best first. A list shares a place, and nobody wins if that is the first. */
export function resultOf(...places: (string | string[])[]) {
  const placings = places.flatMap((ids, index) =>
    [ids].flat().map((playerId) => ({ playerId, place: places.slice(0, index).flat().length + 1 })),
  );
  return { winnerId: typeof places[0] === "string" ? places[0] : null, placings };
}
