import type { Draft, TimeAndDice } from "../../game/draft.ts";
import type { Fact } from "../../game/events.ts";
import { replay } from "../../game/evolve.ts";
import type { Table } from "../../game/table.ts";
import type { Projection } from "../../store/logs/projections.ts";
import type { Store } from "../../store/store.ts";
import { type Loaded, seedOf } from "../loading.ts";
import { type AcceptedCommands, MOST_REMEMBERED } from "./accepted-commands.ts";
import { projectionsFor } from "./projections.ts";
import { SeededDice } from "./seeded-dice.ts";

export interface Writing {
  draft: Draft;
  commandKey: string | null;
  projections: Projection[];
  dueAt: number | null;
}

/** What memory holds of one table's log. It never runs ahead of the store. */
export class TableLog {
  state: Table;
  readonly accepted: AcceptedCommands;
  private seed: string;
  private storedDue: number | null | undefined;

  constructor(
    { table, seed, accepted }: Loaded,
    private readonly store: Store,
    private readonly newSeed: () => string,
  ) {
    this.state = table;
    this.seed = seed;
    this.accepted = accepted;
  }

  moment(): TimeAndDice {
    return { now: Date.now(), dice: new SeededDice(this.seed, this.newSeed) };
  }

  /** Throws a Conflict if another server wrote first. Whatever it throws, memory is unchanged. */
  async write({ draft, commandKey, projections: more, dueAt }: Writing): Promise<void> {
    const { table, facts, now: at } = draft;
    const { code, seq } = table;
    const seed = draft.dice.seed();
    const projections = projectionsFor(table, facts, seed).concat(more);
    const storingDue = facts.length === 0 || !this.storedDueWillDo(dueAt, at);
    if (storingDue) projections.push({ kind: "due", at: dueAt, seq });
    const notification = this.store.shared && facts.length > 0 ? `moved ${code} ${seq}` : undefined;
    await this.store.logs.append({ code, after: this.state.seq, at, facts, commandKey, projections, notification });
    if (storingDue) this.storedDue = dueAt;
    this.adopt(table, seed, facts);
    if (commandKey !== null) this.accepted.add(commandKey, table.game);
  }

  /** Reads what other servers have written since. */
  async catchUp(): Promise<Fact[]> {
    const { logs } = this.store;
    const { code, seq, game } = this.state;
    const events = await logs.events(code, seq);
    if (events.length === 0) return [];
    const table = replay(events, this.state);
    const seed = table.game === game ? this.seed : await seedOf(logs, table);
    const keys = await logs.commandKeys(code, seq + 1, table.seq, MOST_REMEMBERED);
    const facts = events.map(({ seq: _seq, at: _at, ...fact }) => fact);
    this.adopt(table, seed, facts);
    for (const key of keys) this.accepted.add(key, table.game);
    return facts;
  }

  private adopt(table: Table, seed: string, facts: Fact[]): void {
    this.state = table;
    this.seed = seed;
    if (facts.some(({ type }) => type === "game_started")) this.accepted.forgetBefore(table.game - 1);
  }

  /**
   * A stored time that is too early only wakes the table for nothing, and a turn clock nearly always moves later. So
   * most moves write one row instead of three. That takes knowing what is stored, which a shared database rules out.
   */
  private storedDueWillDo(dueAt: number | null, now: number): boolean {
    const stored = this.storedDue;
    if (stored === undefined || this.store.shared) return false;
    return stored === null ? dueAt === null : stored > now && stored <= (dueAt ?? stored);
  }
}
