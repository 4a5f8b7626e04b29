import type { Command } from "../game/commands.ts";
import { decide } from "../game/decide.ts";
import { Draft, type Moment } from "../game/draft.ts";
import { advance, dueAt } from "../game/due.ts";
import type { Fact } from "../game/events.ts";
import { oddsOf } from "../game/odds.ts";
import type { Refusal } from "../game/refusal.ts";
import type { Profile, Table } from "../game/table.ts";
import type { MemoryStats } from "../protocol/answers.ts";
import { type TableView, viewOf } from "../protocol/view.ts";
import type { Entry } from "../store/entries.ts";
import type { Store } from "../store/store.ts";
import { type AcceptedCommands, commandKey } from "./accepted-commands.ts";
import { Alarm } from "./alarm.ts";
import { Audience } from "./audience.ts";
import { entriesFor } from "./bookkeeping.ts";
import type { Loaded } from "./loading.ts";
import { Presence } from "./presence.ts";
import { SeededDice } from "./seeded-dice.ts";
import type { Uptime } from "./uptime.ts";

export interface Surroundings {
  store: Store;
  uptime: Uptime;
  newSeed(): string;
  onError(error: unknown): void;
}

/** A change to what is kept beside the log, and the fact that announces it. */
export interface Amendment {
  fact: Fact;
  entries: Entry[];
}

/** A table in memory. It does one thing at a time, and tells nobody of a change until that is on disk. */
export class LiveTable {
  state: Table;
  /** When it was last asked for or changed. */
  usedAt = Date.now();
  readonly presence = new Presence(() => this.refresh());
  readonly audience: Audience;
  private seed: string;
  private readonly accepted: AcceptedCommands;
  private readonly alarm = new Alarm(() => this.wake());
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    { table, seed, accepted }: Loaded,
    private readonly around: Surroundings,
  ) {
    this.state = table;
    this.seed = seed;
    this.accepted = accepted;
    this.audience = new Audience(this.viewAt(this.usedAt));
    this.alarm.setFor(this.dueAt(table));
  }

  view(): TableView {
    return { ...this.audience.view, now: Date.now() };
  }

  hasAccepted(playerId: string, commandId: string): boolean {
    return this.accepted.has(commandKey(playerId, commandId));
  }

  /** Resolves with nothing once the command is durable. It rejects, with nothing changed, if the store fails. */
  submit(actor: Profile, command: Command): Promise<Refusal | undefined> {
    return this.inTurn(() => this.carryOut(actor, command));
  }

  /** Carries out one command after another, with nothing in between, until there is no next or one is refused. */
  submitEach(actor: Profile, next: (table: Table) => Command | undefined): Promise<void> {
    return this.inTurn(async () => {
      for (let command = next(this.state); command; command = next(this.state)) {
        if (await this.carryOut(actor, command)) return;
      }
    });
  }

  /** `prepare` runs in the table's turn, so what it reads cannot change before its amendment is stored. */
  amend(prepare: () => Promise<Amendment | Refusal>): Promise<Refusal | undefined> {
    return this.inTurn(async () => {
      const amendment = await prepare();
      if ("code" in amendment) return amendment;
      const draft = new Draft(this.state, this.moment());
      draft.note(amendment.fact);
      return this.commit(draft, null, amendment.entries);
    });
  }

  /** Does what is due. If that fails, the table stays overdue in the store and the sweep wakes it again. */
  wake(): Promise<void> {
    return this.inTurn(async () => {
      await this.around.uptime.confirm();
      // With no facts this still stores when the table is next due.
      await this.commit(advance(this.state, this.moment(), this.around.uptime.resumedAt), null);
    }).catch(this.around.onError);
  }

  /** Shows a change that is not in the log. */
  refresh(): void {
    this.audience.show(this.viewAt(Date.now()), []);
  }

  memory(): MemoryStats["table"] {
    return {
      stateBytes: Buffer.byteLength(JSON.stringify(this.state)),
      events: this.state.seq,
      rememberedCommands: this.accepted.size,
      subscribers: this.audience.size,
    };
  }

  /** Resolves when the commands already queued are done. */
  async close(): Promise<void> {
    this.alarm.stop();
    await this.queue;
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }

  private async carryOut(actor: Profile, command: Command): Promise<Refusal | undefined> {
    const key = command.id === undefined ? null : commandKey(actor.id, command.id);
    if (key !== null && this.accepted.has(key)) return undefined;
    const { players } = this.around.store;
    // A socket knows its player only as they were when it opened.
    const current =
      command.type === "join" || command.type === "update_profile" ? await players.withId(actor.id) : actor;
    const subject = "playerId" in command ? await players.withId(command.playerId) : undefined;
    const decision = decide(this.state, current ?? actor, command, this.moment(), subject);
    return "code" in decision ? decision : this.commit(decision, key);
  }

  private async commit({ table, facts, dice, now }: Draft, key: string | null, more: Entry[] = []): Promise<undefined> {
    const seed = dice.seed();
    const due = this.dueAt(table);
    const entries: Entry[] = [...entriesFor(table, facts, seed), ...more, { kind: "due", at: due, seq: table.seq }];
    try {
      await this.around.store.logs.append({
        code: table.code,
        after: this.state.seq,
        at: now,
        facts,
        commandKey: key,
        entries,
      });
    } catch (error) {
      this.around.uptime.interrupt();
      throw error;
    }
    this.state = table;
    this.seed = seed;
    this.usedAt = now;
    if (key !== null) this.accepted.add(key, table.game);
    if (facts.some(({ type }) => type === "game_started")) this.accepted.forgetBefore(table.game - 1);
    this.audience.show(this.viewAt(now), facts);
    this.alarm.setFor(due);
  }

  private moment(): Moment {
    return { now: Date.now(), dice: new SeededDice(this.seed, this.around.newSeed) };
  }

  private dueAt(table: Table): number | null {
    return dueAt(table, this.around.uptime.resumedAt);
  }

  private viewAt(now: number): TableView {
    return viewOf(this.state, now, {
      resumedAt: this.around.uptime.resumedAt,
      oddsOf,
      isConnected: (id) => this.presence.has(id),
    });
  }
}
