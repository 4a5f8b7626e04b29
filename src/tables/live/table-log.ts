import type { Draft, TimeAndDice } from "../../game/draft.ts";
import type { Fact } from "../../game/events.ts";
import { replay } from "../../game/evolve.ts";
import { withDefaults } from "../../game/house-rules.ts";
import type { Table } from "../../game/table.ts";
import type { EventLogs } from "../../store/logs/event-logs.ts";
import type { Projection } from "../../store/logs/projections.ts";
import type { Store } from "../../store/store.ts";
import { movedNotification, type NotifiedWrite } from "./notified-write.ts";
import { projectionsFor, SNAPSHOT_VERSION } from "./projections.ts";
import { SeededDice } from "./seeded-dice.ts";

/** Far more than two games need. It stops endless lobby commands from growing the server. */
const MOST_REMEMBERED = 20_000;

/** Once a stored due time has passed, a peer may replace it. A write that relies on it must commit before then. */
const SHARED_DUE_MARGIN = 2000;

/** The id is quoted so that any text, even a NUL, is stored and read back as it came. */
export function commandKey(playerId: string, commandId: string): string {
  return `${playerId}:${JSON.stringify(commandId)}`;
}

interface Write {
  draft: Draft;
  commandKey: string | null;
  /** Besides those that follow from the draft's facts. */
  projections: Projection[];
  dueAt: number | null;
}

/** What memory holds of one table's log. It never runs ahead of the store. */
export class TableLog {
  /** The game in which each recent command was accepted, by its key, so that sending one again does not act twice. */
  private readonly accepted = new Map<string, number>();
  private storedDue: number | null | undefined;

  private constructor(
    public state: Table,
    private seed: string,
    private readonly store: Store,
    private readonly newSeed: () => string,
  ) {}

  /** Reads the last snapshot and what follows it, so a long history costs nothing. */
  static async load(store: Store, code: string, newSeed: () => string): Promise<TableLog | undefined> {
    const { logs } = store;
    const saved = await logs.snapshot(code, SNAPSHOT_VERSION);
    const snapshot: Table | undefined = saved === undefined ? undefined : JSON.parse(saved);
    const events = await logs.events(code, snapshot?.seq ?? 0);
    if (!snapshot && events.length === 0) return undefined;

    const table = replay(events, snapshot && { ...snapshot, rules: withDefaults(snapshot.rules) });
    const log = new TableLog(table, await seedOf(logs, table), store, newSeed);
    const earlier = await logs.game(code, Math.max(1, table.game - 2));
    log.remember(await logs.commandKeys(code, earlier?.opened_seq ?? 0, table.seq, MOST_REMEMBERED));
    return log;
  }

  get rememberedCommands(): number {
    return this.accepted.size;
  }

  hasAccepted(key: string): boolean {
    return this.accepted.has(key);
  }

  timeAndDice(): TimeAndDice {
    return { now: Date.now(), dice: new SeededDice(this.seed, this.newSeed) };
  }

  /** Throws a Conflict if someone else wrote first. Whatever it throws, memory is unchanged. */
  async write({ draft, commandKey, projections: more, dueAt }: Write): Promise<void> {
    const { table, facts, now: at } = draft;
    const { code, seq } = table;
    const seed = draft.dice.seed();
    const projections = [...projectionsFor(table, facts, seed), ...more];
    const { shared, logs } = this.store;
    const append = { after: this.state.seq, at, facts, commandKey };
    if (shared && facts.length === 0) {
      // No peer hears of this write, so it must leave alone a time that they rely on.
      await logs.append({ code, ...append, projections, nextDue: dueAt });
      this.storedDue = undefined;
    } else {
      const storingDue = facts.length === 0 || !this.storedDueWillDo(dueAt, at);
      if (storingDue) projections.push({ kind: "due", at: dueAt, seq });
      const storedDue = storingDue ? dueAt : this.storedDue;
      const notification = shared ? movedNotification(code, { ...append, storedDue }) : undefined;
      await logs.append({ code, ...append, projections, notification });
      this.storedDue = storedDue;
    }
    this.advanceTo(table, seed, facts);
    if (commandKey !== null) this.remember([commandKey]);
  }

  /** Takes in what others have written since. It is read from the store, unless `notified` is the very next write. */
  async catchUp(notified?: NotifiedWrite): Promise<Fact[]> {
    const { logs } = this.store;
    const { code, seq, game } = this.state;
    const next = notified?.after === seq ? notified : undefined;
    const events = next
      ? next.facts.map((fact, index) => ({ seq: seq + index + 1, at: next.at, ...fact }))
      : await logs.events(code, seq);
    if (events.length === 0) return [];

    const table = replay(events, this.state);
    const seed = table.game === game ? this.seed : await seedOf(logs, table);
    const keys = next ? [next.commandKey] : await logs.commandKeys(code, seq + 1, table.seq, MOST_REMEMBERED);
    const facts = next?.facts ?? events.map(({ seq: _seq, at: _at, ...fact }) => fact);
    this.storedDue = next?.storedDue;
    this.advanceTo(table, seed, facts);
    this.remember(keys.filter((key) => key !== null));
    return facts;
  }

  private advanceTo(table: Table, seed: string, facts: Fact[]): void {
    this.state = table;
    this.seed = seed;
    if (!facts.some(({ type }) => type === "game_started")) return;
    for (const [key, game] of this.accepted) if (game < table.game - 1) this.accepted.delete(key);
  }

  private remember(keys: string[]): void {
    for (const key of keys) this.accepted.set(key, this.state.game);
    for (const oldest of this.accepted.keys()) {
      if (this.accepted.size <= MOST_REMEMBERED) return;
      this.accepted.delete(oldest);
    }
  }

  /**
   * A stored time that is too early only wakes the table for nothing, and a turn clock nearly always moves later. So
   * most moves write one row instead of three.
   */
  private storedDueWillDo(dueAt: number | null, now: number): boolean {
    const stored = this.storedDue;
    if (stored === undefined) return false;
    const margin = this.store.shared ? SHARED_DUE_MARGIN : 0;
    return stored === null ? dueAt === null : stored > now + margin && stored <= (dueAt ?? stored);
  }
}

async function seedOf(logs: EventLogs, { code, game }: Table): Promise<string> {
  const stored = await logs.game(code, game);
  if (!stored) throw new Error(`Game ${game} of table ${code} has no seed in the database.`);
  return stored.seed;
}
