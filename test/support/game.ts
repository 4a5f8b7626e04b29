import type { Command } from "../../src/game/commands.ts";
import { decide } from "../../src/game/decide.ts";
import { type Dice, Draft, type TimeAndDice } from "../../src/game/draft.ts";
import type { Fact, TableEvent } from "../../src/game/events.ts";
import { openedTable } from "../../src/game/evolve.ts";
import { CLASSIC_RULES, type HouseRules } from "../../src/game/house-rules.ts";
import { oddsOf } from "../../src/game/odds.ts";
import { startReservedGame } from "../../src/game/reserved-game.ts";
import { freeNumbers, pickAtRandom } from "../../src/game/round.ts";
import { advance, dueAt, settle } from "../../src/game/schedule.ts";
import { living } from "../../src/game/seats.ts";
import type { Profile, Table } from "../../src/game/table.ts";
import { waitingFor } from "../../src/game/turns.ts";
import type { Refusal } from "../../src/protocol/refusal.ts";
import { explain } from "../../src/protocol/text/rule-refusals.ts";
import { type TableView, viewOf } from "../../src/protocol/view.ts";
import { commitmentOf, draw } from "../../src/records/dice.ts";
import { STAND_INS } from "../../src/tables/live/people.ts";

/** Owns every table, and is seated only if a test seats them. */
export const HOST = "host";

/** An id, such as "ann" for Ann, or a whole person where the name matters. */
export type Actor = string | Profile;

export interface TableOptions {
  /** The pace is `instant` unless a test is about time. */
  rules?: Partial<HouseRules>;
  /** Varies the bots' picks and every roll that the test does not dictate. */
  seedVariant?: number;
}

export interface Change {
  before: Table;
  after: Table;
  facts: Fact[];
  events: TableEvent[];
}

/** Game 1 of a table with no seedVariant set is played on 32 bytes of 0x01, game 2 on 0x02, and so on. */
export function seedOf(game: number, seedVariant = 0): string {
  const bytes = (game % 256).toString(16).padStart(2, "0").repeat(32);
  return seedVariant === 0 ? bytes : seedVariant.toString(16).padStart(8, "0") + bytes.slice(8);
}

/** A table driven through the real rules, on a clock that starts at 0 and moves only in `wait`. */
export class TestTable {
  state: Table;
  now = 0;
  /** When downtime last ended. */
  resumedAt = 0;
  readonly log: TableEvent[];
  /** Told of every decision that changes the table. */
  onChange?: (change: Change) => void;
  /** Everyone who has sent a command as a whole person, as they last did. */
  private readonly profiles = new Map<string, Profile>();
  private readonly seedVariant: number;
  private randomState: number;

  constructor({ rules, seedVariant = 0 }: TableOptions = {}) {
    const opening = {
      type: "table_opened",
      code: "TEST",
      name: "Test table",
      ownerId: HOST,
      rules: { ...CLASSIC_RULES, pace: "instant", ...rules },
      commitment: commitmentOf(seedOf(1, seedVariant)),
      seq: 1,
      at: 0,
    } as const;
    this.state = openedTable(opening);
    this.log = [opening];
    this.seedVariant = seedVariant;
    this.randomState = seedVariant;
  }

  get view(): TableView {
    return viewOf(this.state, this.now, { resumedAt: this.resumedAt, isConnected: () => true, oddsOf });
  }

  get due(): number | null {
    return dueAt(this.state, this.resumedAt);
  }

  get peril(): string | null {
    return this.state.perilId;
  }

  get lives(): Record<string, number> {
    return Object.fromEntries(this.state.seats.map((seat) => [seat.id, seat.lives]));
  }

  get seated(): string[] {
    return this.state.seats.map((seat) => seat.id);
  }

  get queued(): string[] {
    return this.state.queue.map(({ id }) => id);
  }

  events<Type extends Fact["type"]>(type: Type) {
    return this.log.filter((event): event is Extract<TableEvent, { type: Type }> => event.type === type);
  }

  /** Gives the refusal, if there is one. `face` is what the dice show, should the command draw from them. */
  attempt(actor: Actor, command: Command, face?: number): Refusal | undefined {
    const sender = personOf(actor);
    if (typeof actor !== "string") this.profiles.set(sender.id, sender);
    const profileOf = (id: string): Profile => this.profiles.get(id) ?? personOf(id);
    const target =
      "playerId" in command && !command.playerId.startsWith("bot") ? profileOf(command.playerId) : undefined;
    const people = { actor: sender, target, newcomers: this.queued.map(profileOf), standIns: STAND_INS };
    const decision = decide(this.state, command, people, this.timeAndDice(face));
    if ("code" in decision) return explain(decision);
    this.commit(decision);
  }

  /** Throws if the command is refused. */
  send(actor: Actor, command: Command, face?: number): this {
    const refusal = this.attempt(actor, command, face);
    if (refusal) throw new Error(`${command.type} by ${personOf(actor).id} was refused: ${refusal.code}`);
    return this;
  }

  /** Something that the server does by itself. */
  amend(change: (draft: Draft) => void): this {
    const draft = new Draft(this.state, this.timeAndDice());
    change(draft);
    this.commit(settle(draft));
    return this;
  }

  /** Starts a reserved game. `timeouts` names its players. */
  reserve(timeouts: Record<string, number>, rules: Partial<HouseRules> = {}, number = 1): this {
    const players = Object.keys(timeouts).map(personOf);
    const game = { reservedBy: "NIGHT", number, timeouts, players, rules: { ...this.state.rules, ...rules } };
    return this.amend((draft) => startReservedGame(draft, game));
  }

  /** Lets time pass, taking each step as it falls due. Bots move only here, even at `instant` pace. */
  wait(ms: number): this {
    const end = this.now + ms;
    for (let due = this.due; due !== null && due <= end; due = this.due) {
      this.now = Math.max(this.now, due);
      const draft = advance(this.state, this.timeAndDice(), this.resumedAt);
      if (draft.facts.length === 0) throw new Error("A step was due, yet nothing happened.");
      this.commit(draft);
    }
    this.now = end;
    return this;
  }

  /** Time passes with no server running. */
  downFor(ms: number): this {
    this.now += ms;
    this.resumedAt = this.now;
    return this;
  }

  lock(locked = true): this {
    return this.send(HOST, { type: "lock", locked });
  }

  /** "bot" adds a bot, whose id is "bot-1", "bot-2" and so on; such an id does too. */
  join(...actors: Actor[]): this {
    for (const actor of actors) {
      if (typeof actor === "string" && /^bot(-\d+)?$/.test(actor)) this.send(HOST, { type: "add_bot" });
      else this.send(actor, { type: "join" });
    }
    return this;
  }

  queue(...ids: string[]): this {
    for (const id of ids) this.send(id, { type: "queue" });
    return this;
  }

  ready(...ids: string[]): this {
    for (const id of ids) this.send(id, { type: "ready", ready: true });
    return this;
  }

  /** Readies everyone, and has the host start with the given player in peril, or whom the seed draws. */
  start(peril?: string): this {
    this.ready(...this.state.seats.filter((seat) => !seat.ready).map((seat) => seat.id));
    return this.send(HOST, { type: "start" }, peril === undefined ? undefined : this.seated.indexOf(peril) + 1);
  }

  leave(id: string): this {
    return this.send(id, { type: "leave" });
  }

  kick(playerId: string): this {
    return this.send(HOST, { type: "kick", playerId });
  }

  pick(id: string, numbers: number[]): this {
    return this.send(id, { type: "pick", numbers });
  }

  give(id: string, targetId: string, numbers?: number[]): this {
    return this.send(id, { type: "give", targetId, numbers });
  }

  haunt(id: string, targetId: string): this {
    return this.send(id, { type: "haunt", targetId });
  }

  /** Everyone who has yet to pick takes the lowest free numbers, so the peril player holds 1. Gifts go to anyone. */
  pickAll(): this {
    while (this.state.phase === "picking") this.pickNext();
    return this;
  }

  /** The peril player rolls the given face, or what the seed draws. */
  roll(face?: number): this {
    return this.send(this.peril ?? HOST, { type: "roll" }, face);
  }

  /** A whole round that ends in a Direct Hit. */
  hit(): this {
    return this.pickAll().roll(1);
  }

  /** The one thing that a game needs next: a human's pick or roll, or else time. */
  playOn(): this {
    const { phase, seats, status, locked } = this.state;
    if (locked) return this.lock(false);
    const awaited = seats.find((seat) => seat.id === waitingFor(this.state)[0]);
    if (awaited && !awaited.bot && phase === "picking") return this.pickNext();
    if (awaited && !awaited.bot && status.until === null) return this.roll();
    return this.wait(Math.max(0, (this.due ?? 0) - this.now));
  }

  /** Plays until the game has ended and the lobby is open again. */
  finish(): this {
    for (let moves = 0; this.state.phase !== "lobby"; moves++) {
      if (moves > 20_000) throw new Error("The game does not end.");
      this.playOn();
    }
    return this;
  }

  private pickNext(): this {
    const { seats, round, rules } = this.state;
    const id = waitingFor(this.state)[0] ?? HOST;
    const numbers = freeNumbers(seats, round?.die ?? 0).slice(0, round?.picksEach);
    if (rules.mode === "classic") return this.pick(id, numbers);
    const rivals = living(this.state).filter((seat) => seat.id !== id);
    return this.give(id, pickAtRandom(rivals, 1, () => this.random())[0]?.id ?? HOST, numbers);
  }

  random(): number {
    this.randomState = (Math.imul(this.randomState, 1664525) + 1013904223) >>> 0;
    return this.randomState / 2 ** 32;
  }

  private timeAndDice(face?: number): TimeAndDice {
    const { game } = this.state;
    const dice: Dice = {
      draw: (label, sides) => face ?? draw(seedOf(game, this.seedVariant), label, sides),
      random: () => this.random(),
      seed: () => seedOf(game, this.seedVariant),
      nextCommitment: () => commitmentOf(seedOf(game + 1, this.seedVariant)),
    };
    return { now: this.now, dice };
  }

  private commit({ table: after, facts }: Draft): void {
    const before = this.state;
    const events = facts.map((fact, index) => ({ ...fact, seq: before.seq + index + 1, at: this.now }));
    this.log.push(...events);
    this.state = after;
    this.onChange?.({ before, after, facts, events });
  }
}

export function lobbyOf(actors: Actor[], options: TableOptions = {}): TestTable {
  return new TestTable(options).join(...actors);
}

/**
 * A game at its first pick, with the first seat in peril unless told otherwise. The lives are handed out directly,
 * so a test that replays its log should begin from `lobbyOf(…).start()` instead.
 */
export function gameOf(
  lives: Record<string, number>,
  { peril, ...options }: TableOptions & { peril?: string } = {},
): TestTable {
  const table = lobbyOf(Object.keys(lives), options);
  const seats = table.state.seats.map((seat) => ({ ...seat, lives: lives[seat.id] ?? seat.lives }));
  table.state = { ...table.state, seats };
  return table.start(peril ?? table.seated[0]);
}

/** "p1", "p2" and so on. */
export function crowdOf(count: number): string[] {
  return Array.from({ length: count }, (_, index) => `p${index + 1}`);
}

function personOf(actor: Actor): Profile {
  return typeof actor === "string" ? { id: actor, name: actor.charAt(0).toUpperCase() + actor.slice(1) } : actor;
}
