import type { Command } from "../../game/commands.ts";
import { decide } from "../../game/decide.ts";
import { Draft } from "../../game/draft.ts";
import type { Fact } from "../../game/events.ts";
import { oddsOf } from "../../game/odds.ts";
import { type Refusal, refuse } from "../../game/refusal.ts";
import { advance, dueAt } from "../../game/schedule.ts";
import type { Profile, Table } from "../../game/table.ts";
import type { MemoryStats } from "../../protocol/answers.ts";
import { type TableView, viewOf } from "../../protocol/view.ts";
import { Conflict } from "../../store/database/database.ts";
import type { Projection } from "../../store/logs/projections.ts";
import type { Store } from "../../store/store.ts";
import type { Activity } from "../activity.ts";
import { Alarm } from "../alarm.ts";
import type { ClusterPeers } from "../cluster-peers.ts";
import type { Loaded } from "../loading.ts";
import type { Uptime } from "../uptime.ts";
import { commandKey } from "./accepted-commands.ts";
import { Presence } from "./presence.ts";
import { Subscribers } from "./subscribers.ts";
import { TableLog } from "./table-log.ts";

/** The server that wrote last gets this head start on what is due next, so that servers seldom race. */
export const HEAD_START = 250;

export interface TableDeps {
  store: Store;
  uptime: Uptime;
  activity: Activity;
  peers: ClusterPeers;
  newSeed(): string;
  onError(error: unknown): void;
}

/** A change to what is kept beside the log, and the fact that announces it. */
export interface ProjectionChange {
  fact: Fact;
  projections: Projection[];
}

type Outcome = Refusal | undefined;

/** A table in memory. It does one thing at a time, and tells nobody of a change until that is on disk. */
export class LiveTable {
  /** When it was last asked for or changed. */
  usedAt = Date.now();
  readonly presence: Presence;
  readonly subscribers: Subscribers;
  private readonly log: TableLog;
  private readonly alarm = new Alarm(() => this.wake());
  private queue: Promise<unknown> = Promise.resolve();
  private retired = false;

  constructor(
    loaded: Loaded,
    private readonly deps: TableDeps,
  ) {
    this.log = new TableLog(loaded, deps.store, deps.newSeed);
    this.presence = new Presence(
      () => this.refresh(),
      (playerId, present) => deps.peers.tellPresence(this.state.code, playerId, present),
    );
    this.subscribers = new Subscribers(this.viewAt(this.usedAt));
    this.alarm.setFor(this.dueAt(this.state));
  }

  get state(): Table {
    return this.log.state;
  }

  view(): TableView {
    return { ...this.subscribers.view, now: Date.now() };
  }

  hasAccepted(playerId: string, commandId: string): boolean {
    return this.log.accepted.has(commandKey(playerId, commandId));
  }

  /** Resolves with nothing once the command is durable. It rejects, with nothing changed, if the store fails. */
  submit(actor: Profile, command: Command): Promise<Outcome> {
    const outcome = this.enqueue(() => this.carryOut(actor, command));
    outcome.then(this.deps.activity.answered, this.deps.activity.failed);
    return outcome;
  }

  /** Carries out one command after another, with nothing in between, until there is no next or one is refused. */
  submitEach(actor: Profile, next: (table: Table) => Command | undefined): Promise<Outcome> {
    return this.enqueue(async () => {
      for (let command = next(this.state); command; command = next(this.state)) {
        const refusal = await this.carryOut(actor, command);
        if (refusal) return refusal;
      }
    });
  }

  /** `prepare` runs in the table's turn, so what it reads cannot change before its amendment is stored. */
  changeProjections(prepare: () => Promise<ProjectionChange | Refusal>): Promise<Outcome> {
    return this.enqueue(async () => {
      const change = await prepare();
      if ("code" in change) return change;
      const draft = new Draft(this.state, this.log.moment());
      draft.add(change.fact);
      return this.commit(draft, null, change.projections);
    });
  }

  /** Does what is due. If that fails, the table stays overdue in the store and the sweep wakes it again. */
  async wake(): Promise<void> {
    const { uptime, onError } = this.deps;
    await this.enqueue(async () => {
      await uptime.confirm();
      await this.readAhead();
      // With no facts this still stores when the table is next due.
      return this.commit(advance(this.state, this.log.moment(), uptime.resumedAt), null, []);
    }).catch(onError);
  }

  /** Takes in what other servers have written, unless it already has everything through `seq`. */
  async catchUp(seq = Number.POSITIVE_INFINITY): Promise<void> {
    await this.enqueue(async () => void (this.state.seq < seq && (await this.readAhead())));
  }

  /** Shows a change that is not in the log. */
  refresh(): void {
    this.subscribers.publish(this.viewAt(Date.now()), []);
  }

  memory(): MemoryStats["table"] {
    return {
      stateBytes: Buffer.byteLength(JSON.stringify(this.state)),
      events: this.state.seq,
      rememberedCommands: this.log.accepted.size,
      subscribers: this.subscribers.size,
    };
  }

  /** Resolves when the commands already queued are done. */
  async close(): Promise<void> {
    this.alarm.stop();
    await this.queue;
  }

  /** The table has been swept from the store, so whoever still holds it may write no more. */
  retire(): Promise<void> {
    this.retired = true;
    return this.close();
  }

  private enqueue(task: () => Promise<Outcome>): Promise<Outcome> {
    if (this.retired) return Promise.resolve(refuse("not_found", "This table is gone: it was never played at."));
    const outcome = this.queue.then(this.deps.store.shared ? () => this.untilCurrent(task) : task);
    this.queue = outcome.catch(() => {});
    return outcome;
  }

  /** Servers need no leader: one that lost a race, or would refuse on old news, catches up and decides again. */
  private async untilCurrent(task: () => Promise<Outcome>): Promise<Outcome> {
    for (;;) {
      try {
        const refusal = await task();
        if (!refusal || !(await this.readAhead())) return refusal;
      } catch (error) {
        if (!(error instanceof Conflict && (await this.readAhead()))) throw error;
      }
    }
  }

  private async carryOut(actor: Profile, command: Command): Promise<Outcome> {
    const key = command.id === undefined ? null : commandKey(actor.id, command.id);
    if (key !== null && this.log.accepted.has(key)) return undefined;
    const { players } = this.deps.store;
    // A socket knows its player only as they were when it opened.
    const current =
      command.type === "join" || command.type === "update_profile" ? await players.withId(actor.id) : actor;
    const subject = "playerId" in command ? await players.withId(command.playerId) : undefined;
    const decision = decide(this.state, current ?? actor, command, this.log.moment(), subject);
    return "code" in decision ? decision : await this.commit(decision, key, []);
  }

  private async commit(draft: Draft, key: string | null, projections: Projection[]): Promise<undefined> {
    const due = this.dueAt(draft.table);
    try {
      await this.log.write({ draft, commandKey: key, projections, dueAt: due });
    } catch (error) {
      if (!(error instanceof Conflict)) this.deps.uptime.interrupt();
      throw error;
    }
    this.usedAt = draft.now;
    for (const { type } of draft.facts) if (type === "game_ended") this.deps.activity.gamesFinished++;
    this.subscribers.publish(this.viewAt(draft.now), draft.facts);
    this.alarm.setFor(due);
  }

  /** True if there was anything new. */
  private async readAhead(): Promise<boolean> {
    const facts = this.deps.store.shared ? await this.log.catchUp() : [];
    if (facts.length === 0) return false;
    this.subscribers.publish(this.viewAt(Date.now()), facts);
    const due = this.dueAt(this.state);
    this.alarm.setFor(due === null ? null : due + HEAD_START);
    return true;
  }

  private dueAt(table: Table): number | null {
    return dueAt(table, this.deps.uptime.resumedAt);
  }

  private viewAt(now: number): TableView {
    const { resumedAt } = this.deps.uptime;
    return viewOf(this.state, now, { resumedAt, oddsOf, isConnected: (id) => this.presence.has(id) });
  }
}
