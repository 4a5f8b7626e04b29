import type { Command } from "../game/commands.ts";
import { decide } from "../game/decide.ts";
import type { Draft } from "../game/draft.ts";
import { advance, dueAt } from "../game/due.ts";
import type { Fact } from "../game/events.ts";
import type { Refusal } from "../game/refusal.ts";
import type { Person, Table } from "../game/table.ts";
import { updateBetween } from "../protocol/update.ts";
import { type TableView, viewOf } from "../protocol/view.ts";
import type { Store } from "../store/store.ts";
import { type AcceptedCommands, commandKey } from "./accepted-commands.ts";
import { entriesFor } from "./bookkeeping.ts";
import type { Loaded } from "./loading.ts";
import { SeededDice } from "./seeded-dice.ts";

export interface Surroundings {
  store: Store;
  newSeed(): string;
  onError(error: unknown): void;
}

/** Given each update as a frame, serialised once for all. */
export type Subscriber = (frame: string) => void;

/** A table in memory. It does one thing at a time, and tells nobody of a change until that is on disk. */
export class LiveTable {
  state: Table;
  /** When it was last asked for or changed. */
  usedAt = Date.now();
  private seed: string;
  private readonly accepted: AcceptedCommands;
  private published: TableView;
  private readonly subscribers = new Set<Subscriber>();
  private queue: Promise<unknown> = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private timerAt = Number.POSITIVE_INFINITY;
  private closed = false;

  constructor(
    { table, seed, accepted }: Loaded,
    private readonly around: Surroundings,
  ) {
    this.state = table;
    this.seed = seed;
    this.accepted = accepted;
    this.published = viewOf(table, this.usedAt);
    this.setTimer();
  }

  get watched(): boolean {
    return this.subscribers.size > 0;
  }

  view(): TableView {
    return { ...this.published, now: Date.now() };
  }

  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  }

  /** Resolves with nothing once the command is durable. It rejects, with nothing changed, if the store fails. */
  submit(actor: Person, command: Command): Promise<Refusal | undefined> {
    return this.inTurn(() => this.carryOut(actor, command));
  }

  /** Carries out one command after another, with nothing in between, until there is no next or one is refused. */
  submitEach(actor: Person, next: (table: Table) => Command | undefined): Promise<void> {
    return this.inTurn(async () => {
      for (let command = next(this.state); command; command = next(this.state)) {
        if (await this.carryOut(actor, command)) return;
      }
    });
  }

  /** Does what is due. If that fails, the table stays overdue in the store and the sweep wakes it again. */
  wake(): Promise<void> {
    return this.inTurn(async () => {
      const draft = advance(this.state, { now: Date.now(), dice: this.dice() });
      if (draft.facts.length > 0) await this.commit(draft, null);
      else this.setTimer();
    }).catch(this.around.onError);
  }

  /** Stops the timer, and resolves when the commands already queued are done. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.queue;
  }

  private dice(): SeededDice {
    return new SeededDice(this.seed, this.around.newSeed);
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }

  private async carryOut(actor: Person, command: Command): Promise<Refusal | undefined> {
    const key = command.id === undefined ? null : commandKey(actor.id, command.id);
    if (key !== null && this.accepted.has(key)) return undefined;
    const decision = decide(this.state, actor, command, { now: Date.now(), dice: this.dice() });
    if ("code" in decision) return decision;
    await this.commit(decision, key);
    return undefined;
  }

  private async commit({ table, facts, dice, now }: Draft, key: string | null): Promise<void> {
    const seed = dice.seed();
    const entries = entriesFor(table, facts, seed);
    await this.around.store.logs.append({
      code: table.code,
      after: this.state.seq,
      at: now,
      facts,
      commandKey: key,
      entries,
    });
    this.state = table;
    this.seed = seed;
    this.usedAt = now;
    if (key !== null) this.accepted.add(key, table.game);
    if (facts[0]?.type === "game_started") this.accepted.forgetBefore(table.game - 1);
    this.publish(facts, now);
    this.setTimer();
  }

  private publish(facts: Fact[], now: number): void {
    const before = this.published;
    this.published = viewOf(this.state, now);
    if (!this.watched) return;
    const frame = JSON.stringify(updateBetween(before, this.published, facts));
    for (const subscriber of this.subscribers) subscriber(frame);
  }

  /** A timer that is early is left alone: it finds nothing due and sets the next. */
  private setTimer(): void {
    const at = dueAt(this.state);
    if (at === null || at >= this.timerAt || this.closed) return;
    clearTimeout(this.timer);
    this.timerAt = at;
    this.timer = setTimeout(
      () => {
        this.timerAt = Number.POSITIVE_INFINITY;
        void this.wake();
      },
      Math.max(0, at - Date.now()),
    );
  }
}
