import { awaitsOnlyStart } from "../../game/clock.ts";
import type { Command } from "../../game/commands.ts";
import { decide } from "../../game/decide.ts";
import { Draft, isClockSetBack, type Sightings, type TimeAndDice } from "../../game/draft.ts";
import type { Fact } from "../../game/events.ts";
import { oddsOf } from "../../game/odds.ts";
import { unconfirmed } from "../../game/queue.ts";
import { advance, dueAt } from "../../game/schedule.ts";
import type { Profile, Table } from "../../game/table.ts";
import { tableRefusals } from "../../messages/en/refusals.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import type { MemoryStats } from "../../protocol/schemas/service.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import { type TableView, viewOf } from "../../protocol/view.ts";
import { Conflict } from "../../store/database/database.ts";
import type { Projection } from "../../store/logs/projections.ts";
import type { Store } from "../../store/store.ts";
import type { Uptime } from "../uptime.ts";
import type { NotifiedWrite } from "./notified-write.ts";
import { peopleFor } from "./people.ts";
import { Presence } from "./presence.ts";
import { sightingsAt, whenHostWasSeen } from "./sightings.ts";
import { payerOfTimers, storedBytesOf, type TableStorage } from "./storage.ts";
import { Subscribers } from "./subscribers.ts";
import { commandKey, type TableLog } from "./table-log.ts";

/** The server that wrote last gets this head start on what is due next, so that servers seldom race. */
export const HEAD_START = 250;

/** While nobody can pay for what bots and clocks would store, the table looks again this often. */
const HOLD_FOR = 30_000;

const TABLE_DELETED = refusalsFrom(tableRefusals)("not_found", "table_deleted");

/** What this server's tables have done since it started. */
export interface TableCounts {
  commands: { accepted: number; refused: number; failed: number };
  gamesFinished: number;
}

export interface TableDeps {
  store: Store;
  uptime: Uptime;
  counts: TableCounts;
  /** Counts one command against the player's rate limit, and refuses if that or their storage is used up. */
  limitCommand(playerId: string, ownerId?: string): Refusal | undefined;
  storage?: TableStorage;
  /** A player has come to this table on this server, or gone from it. */
  onPresence(code: string, playerId: string, present: boolean): void;
  onReservedGameOver(reservedBy: string): void;
  onError(error: unknown): void;
}

/** A change to the rows kept beside the log, and the fact that announces it. */
export interface ProjectionChange {
  fact: Fact;
  projections: Projection[];
}

type Task = () => Promise<Refusal | undefined>;

/** A table in memory. It does one thing at a time, and tells nobody of a change until that is on disk. */
export class LiveTable {
  /** When it was last asked for or changed, by `performance.now()`. */
  usedAt = performance.now();
  readonly presence: Presence;
  readonly subscribers: Subscribers;
  private timer: NodeJS.Timeout | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private nextRead: Promise<unknown> | undefined;
  private queued = 0;
  private closed = false;
  private deleted = false;
  private lastActorId: string | undefined;

  constructor(
    private readonly log: TableLog,
    private readonly deps: TableDeps,
  ) {
    this.presence = new Presence(
      () => this.presenceChanged(),
      (playerId, present) => deps.onPresence(this.state.code, playerId, present),
    );
    const now = Date.now();
    this.subscribers = new Subscribers(this.viewAt(now));
    this.wakeAt(isClockSetBack(this.state, now) ? now : this.due);
  }

  get state(): Table {
    return this.log.state;
  }

  /** Nobody is watching, nothing is being written and no clock runs from a sighting, so it can leave memory. */
  get idle(): boolean {
    const timingAbsence = awaitsOnlyStart(this.state) || this.sightings(this.state, Date.now()).followers.size > 0;
    return this.subscribers.size === 0 && this.queued === 0 && !timingAbsence;
  }

  /** When it next acts by itself, if it ever will. */
  get due(): number | null {
    return this.dueAt(this.state);
  }

  view(): TableView {
    return { ...this.subscribers.view, now: Date.now() };
  }

  hasAccepted(playerId: string, commandId: string): boolean {
    return this.log.hasAccepted(commandKey(playerId, commandId));
  }

  /** Resolves with nothing once the command is durable. It rejects, with nothing changed, if the store fails. */
  async submit(actor: Profile, command: Command): Promise<Refusal | undefined> {
    return (
      this.deps.limitCommand(actor.id, this.state.ownerId) ?? this.counted(() => this.handleCommand(actor, command))
    );
  }

  /** Runs commands with nothing in between, until there is no next or one is refused. They are limited as one. */
  async submitEach(actor: Profile, next: (table: Table) => Command | undefined): Promise<Refusal | undefined> {
    const runAll: Task = async () => {
      for (let command = next(this.state); command; command = next(this.state)) {
        const refusal = await this.handleCommand(actor, command);
        if (refusal) return refusal;
      }
    };
    return this.deps.limitCommand(actor.id, this.state.ownerId) ?? this.enqueue(runAll);
  }

  /** Only for `Tables.changeProfile`, which limits the change once for all of the player's tables. */
  showProfile(player: Profile): Promise<Refusal | undefined> {
    return this.counted(() => this.handleCommand(player, { type: "update_profile" }));
  }

  /** `prepare` runs in the table's queue, so what it reads cannot change before its result is stored. */
  changeProjections(
    prepare: () => Promise<ProjectionChange | Refusal>,
    payerId = this.state.ownerId,
  ): Promise<Refusal | undefined> {
    return this.enqueue(async () => {
      const change = await prepare();
      if ("code" in change) return change;
      const draft = new Draft(this.state, this.log.timeAndDice());
      draft.add(change.fact);
      await this.commit(draft, null, change.projections);
      this.charge(payerId, draft, null);
    });
  }

  /** For what the server itself must do. `prepare` runs in the table's queue, adds to the draft and gives what to store beside it. */
  async amend(prepare: (draft: Draft) => Promise<Projection[]>): Promise<void> {
    await this.enqueue(async () => {
      const draft = new Draft(this.state, this.inputs());
      return this.commit(draft, null, await prepare(draft));
    });
  }

  /** Does what is due. If that fails, the table stays overdue in the store and the sweep wakes it again. */
  async wake(): Promise<void> {
    const { uptime, store, storage, onError } = this.deps;
    await this.enqueue(async () => {
      await uptime.confirm();
      if (store.shared) await this.readNewEvents();
      const payer = storage && payerOfTimers(storage, this.state, this.lastActorId ?? this.state.ownerId);
      if (storage && !payer) return this.hold();
      // With no facts this still stores when the table is next due.
      const draft = advance(this.state, this.inputs(), uptime.resumedAt);
      await this.commit(draft, null, []);
      if (payer) this.charge(payer.playerId, draft, null);
    }).catch(onError);
  }

  /** Takes in what other servers have written, unless it already has everything through `seq`. */
  async catchUp(seq = Number.POSITIVE_INFINITY, notified?: NotifiedWrite): Promise<void> {
    const read: Task = async () => {
      if (this.state.seq < seq) await this.readNewEvents(notified);
    };
    if (Number.isFinite(seq)) await this.enqueue(read);
    else {
      // A crowd shares one read, provided that it has not begun.
      this.nextRead ??= this.enqueue(() => {
        this.nextRead = undefined;
        return read();
      });
      await this.nextRead;
    }
  }

  /** Publishes a change that is not in the log, such as who is connected. */
  refresh(): void {
    this.subscribers.publish(this.viewAt(Date.now()), []);
  }

  memory(): MemoryStats["table"] {
    return {
      stateBytes: Buffer.byteLength(JSON.stringify(this.state)),
      events: this.state.seq,
      rememberedCommands: this.log.rememberedCommands,
      subscribers: this.subscribers.size,
    };
  }

  /** Stops its timer, and resolves when the commands already queued are done. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.queue;
  }

  /** The table has been deleted from the store, so whoever still holds it may write no more. */
  markDeleted(): Promise<void> {
    this.deleted = true;
    return this.close();
  }

  private presenceChanged(): void {
    this.refresh();
    // Someone who queued by a plain request is timed from when they first open a page.
    if (unconfirmed(this.state).length > 0) this.wakeAt(this.due);
  }

  private async counted(task: Task): Promise<Refusal | undefined> {
    const { commands } = this.deps.counts;
    try {
      const refusal = await this.enqueue(task);
      commands[refusal ? "refused" : "accepted"]++;
      return refusal;
    } catch (error) {
      commands.failed++;
      throw error;
    }
  }

  private async enqueue(task: Task): Promise<Refusal | undefined> {
    if (this.deleted) return TABLE_DELETED;
    this.queued++;
    const result = this.queue.then(() => this.runOnLatest(task)).finally(() => this.queued--);
    this.queue = result.catch(() => {});
    return result;
  }

  /** If the log has events that this copy lacks, a conflict or a refusal is not final: it reads them and runs again. */
  private async runOnLatest(task: Task): Promise<Refusal | undefined> {
    for (;;) {
      try {
        const refusal = await task();
        if (!(refusal && this.deps.store.shared && (await this.readNewEvents()))) return refusal;
      } catch (error) {
        if (!(error instanceof Conflict && (await this.readNewEvents()))) throw error;
      }
    }
  }

  private async handleCommand(sender: Profile, command: Command): Promise<Refusal | undefined> {
    const key = command.id === undefined ? null : commandKey(sender.id, command.id);
    if (key !== null && this.log.hasAccepted(key)) return undefined;

    const people = await peopleFor(this.deps.store.players, this.state, sender, command);
    // Any command may move the queue, and downtime must not count as being away.
    if (unconfirmed(this.state).length > 0) await this.deps.uptime.confirm();
    const following = this.presence.isFollowing(sender.id);
    const decision = decide(this.state, command, { ...people, following }, this.inputs());
    if (!(decision instanceof Draft)) return explain(decision);
    await this.commit(decision, key, []);
    this.lastActorId = sender.id;
    this.charge(sender.id, decision, key);
  }

  private charge(playerId: string, { facts }: Draft, key: string | null): void {
    this.deps.storage?.charge({ playerId, ownerId: this.state.ownerId }, storedBytesOf(facts, key));
  }

  /** Puts off what is due. The later time is stored, or the sweep would wake the table each second. */
  private async hold(): Promise<undefined> {
    const draft = new Draft(this.state, this.log.timeAndDice());
    const dueAt = this.due === null ? null : Math.max(this.due, draft.now + HOLD_FOR);
    await this.log.write({ draft, commandKey: null, projections: [], dueAt });
    this.wakeAt(dueAt);
  }

  private async commit(draft: Draft, key: string | null, projections: Projection[]): Promise<undefined> {
    const due = this.dueAt(draft.table);
    const { reservedBy, reservation } = draft.table;
    const endsReservedGame = this.state.reservation?.result === null && reservation?.result;
    try {
      await this.log.write({ draft, commandKey: key, projections, dueAt: due });
    } catch (error) {
      if (!(error instanceof Conflict)) this.deps.uptime.interrupt();
      throw error;
    }
    this.usedAt = performance.now();
    this.deps.counts.gamesFinished += draft.facts.filter(({ type }) => type === "game_ended").length;
    this.subscribers.publish(this.viewAt(draft.now), draft.facts);
    this.wakeAt(due);
    if (reservedBy && endsReservedGame) this.deps.onReservedGameOver(reservedBy);
  }

  /** True if there were any. */
  private async readNewEvents(notified?: NotifiedWrite): Promise<boolean> {
    const facts = await this.log.catchUp(notified);
    if (facts.length === 0) return false;
    this.subscribers.publish(this.viewAt(Date.now()), facts);
    const { due } = this;
    this.wakeAt(due === null ? null : due + HEAD_START);
    return true;
  }

  private wakeAt(at: number | null): void {
    clearTimeout(this.timer);
    if (at !== null && !this.closed) this.timer = setTimeout(() => this.wake(), Math.max(0, at - Date.now()));
  }

  private dueAt(table: Table): number | null {
    return dueAt(table, this.deps.uptime.resumedAt, this.sightings(table, Date.now()));
  }

  private inputs(): TimeAndDice {
    const { now, dice } = this.log.timeAndDice();
    return { now, dice, sightings: this.sightings(this.state, now) };
  }

  private sightings(table: Table, now: number): Sightings {
    return sightingsAt(table, this.presence, now, this.deps.uptime.resumedAt);
  }

  private viewAt(now: number): TableView {
    const { resumedAt } = this.deps.uptime;
    const hostSeenAt = whenHostWasSeen(this.state, this.presence, now);
    return viewOf(this.state, now, { resumedAt, hostSeenAt, oddsOf, isConnected: (id) => this.presence.has(id) });
  }
}
