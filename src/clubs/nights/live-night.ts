import { deal, isDealDue, removeBanned, takeReports } from "../../nights/advance.ts";
import type { NightCommand } from "../../nights/commands.ts";
import { decideNight } from "../../nights/decide.ts";
import { NightDraft } from "../../nights/draft.ts";
import type { NightFact } from "../../nights/events.ts";
import { replayNight } from "../../nights/evolve.ts";
import { isOver, type Night } from "../../nights/night.ts";
import type { NightReason } from "../../nights/refusal.ts";
import { nextWeeksNight } from "../../nights/weekly.ts";
import type { Club } from "../../store/club/clubs.ts";
import { Conflict } from "../../store/database/database.ts";
import { newCode } from "../../store/random-keys.ts";
import { aWeekLater } from "../local-time.ts";
import { dealInputsFor, type NightDeps, onlineAmong } from "./deal-inputs.ts";
import { readReports, releaseUnused, seatDeal, unseatLeavers, welcomeBack } from "./reserved-tables.ts";

/** A crowd that enters through two servers at once can make one of them lose many races in a row. */
const MOST_TRIES = 500;

/** A night in memory. Like a table, it does one thing at a time, and tells nobody of a change until that is on disk. */
export class LiveNight {
  usedAt = performance.now();
  /** Each is called after every change. */
  readonly listeners = new Set<() => void>();
  private queue: Promise<unknown> = Promise.resolve();
  private nextWake: Promise<void> | undefined;
  private nextRead: Promise<unknown> | undefined;

  constructor(
    public state: Night,
    private readonly deps: NightDeps,
  ) {}

  /** Resolves once the command, and whatever follows from it at once, is durable. */
  submit(actorId: string, command: NightCommand): Promise<NightReason | undefined> {
    return this.enqueue(async () => {
      const club = await this.club();
      // A command that enters someone new cannot depend on how the games stand, and a crowd sends many at once.
      const newcomer = command.type === "enter" && this.state.entrants.every(({ id }) => id !== actorId);
      const draft = newcomer ? new NightDraft(this.state, Date.now()) : await this.observe(club);
      const reason = await this.decide(draft, club, actorId, command);
      if (reason) return reason;
      await this.commit(draft, club);
      // The command is stored, so a failure from here on is for the sweep to mend.
      if (!newcomer) await this.carryOut(club).catch((error) => this.recover(error));
    });
  }

  /** Does what is due. If that fails, the night stays due in the store and the sweep wakes it again. */
  wake(): Promise<void> {
    this.nextWake ??= this.enqueue(async () => {
      this.nextWake = undefined;
      const club = await this.club();
      await this.commit(await this.observe(club), club);
      await this.carryOut(club);
    }).catch((error) => {
      this.nextWake = undefined;
      this.deps.onError(error);
    });
    return this.nextWake;
  }

  /** Resolves once the steps already queued are done, and what other servers have written is read. */
  async catchUp(): Promise<void> {
    // A crowd shares one read, provided that it has not begun.
    this.nextRead ??= this.inTurn(async () => {
      this.nextRead = undefined;
      if (this.deps.store.shared) await this.readNewEvents();
    });
    await this.nextRead;
  }

  private async observe(club: Club): Promise<NightDraft> {
    const { state, deps } = this;
    const draft = new NightDraft(state, Date.now());
    if (isOver(state)) return draft;
    if (club.closed) {
      draft.add({ type: "repeating_stopped" });
      draft.add({ type: "cancelled", reason: "host" });
      return draft;
    }
    takeReports(draft, await readReports(deps, state));
    const entrantIds = state.entrants.map(({ id }) => id);
    removeBanned(draft, await deps.store.nightReads.bannedAmong(state, entrantIds));
    return draft;
  }

  private async decide(draft: NightDraft, club: Club, id: string, command: NightCommand) {
    const { clubs, nightReads } = this.deps.store;
    const avatar = (await nightReads.profiles(club.code, [id])).get(id)?.avatar ?? false;
    const banned = (await nightReads.bannedAmong(draft.night, [id])).length > 0;
    const host = (await clubs.hostIds(club)).includes(id);
    const inWorldTables = avatar ? onlineAmong(await nightReads.tables(club.code)).length : 0;
    const reason = decideNight(draft, command, { id, host, banned, avatar }, inWorldTables);
    // The table first: while a game lasts, the night takes its count of time-outs from there.
    if (draft.facts.at(-1)?.type === "entered") await welcomeBack(this.deps, draft.night, id);
    return reason;
  }

  /** A deal is stored before any table hears of it, so after a crash the same players go to the same seats. */
  private async carryOut(club: Club): Promise<void> {
    const { deps } = this;
    if (isDealDue(this.state, Date.now())) {
      const inputs = await dealInputsFor(deps, club, this.state);
      const draft = new NightDraft(this.state, Date.now());
      deal(draft, inputs, deps.tables.resumedAt);
      await this.commit(draft, club);
    }
    const dealt = this.state.deal;
    if (dealt) {
      await this.record({ type: "seated", games: await seatDeal(deps, this.state, dealt) }, club);
      for (const playerId of dealt.tables.flatMap(({ playerIds }) => playerIds)) deps.charge(playerId, "seat");
    }
    await unseatLeavers(deps, this.state);
    const codes = await releaseUnused(deps, this.state);
    if (codes.length > 0) await this.record({ type: "tables_released", codes }, club);
  }

  private recover(error: unknown): void {
    if (error instanceof Conflict) void this.wake();
    else this.deps.onError(error);
  }

  private record(fact: NightFact, club: Club): Promise<void> {
    const draft = new NightDraft(this.state, Date.now());
    draft.add(fact);
    return this.commit(draft, club);
  }

  private async commit(draft: NightDraft, { timeZone }: Club): Promise<void> {
    if (draft.facts.length === 0) return;
    const following = nextWeeksNight(draft.night, draft.now, (time) => aWeekLater(time, timeZone));
    const next = following && { ...following, code: newCode() };
    if (next) draft.add({ type: "next_planned", code: next.code });
    await this.deps.store.nights.append(this.state, draft, next);
    this.advanceTo(draft.night);
  }

  private async readNewEvents(): Promise<void> {
    const events = await this.deps.store.nights.events(this.state.code, this.state.seq);
    if (events.length > 0) this.advanceTo(replayNight(events, this.state));
  }

  private advanceTo(night: Night): void {
    this.state = night;
    for (const listener of this.listeners) listener();
  }

  private async club(): Promise<Club> {
    const club = await this.deps.store.clubs.find(this.state.clubCode);
    if (!club) throw new Error(`The club of night ${this.state.code} is not in the database.`);
    return club;
  }

  /** A conflict means that another server or night was first, so the task runs again on what is now stored. */
  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.inTurn(async () => {
      for (let tries = 1; ; tries++) {
        try {
          if (this.deps.store.shared) await this.readNewEvents();
          return await task();
        } catch (error) {
          if (!(error instanceof Conflict) || tries === MOST_TRIES) throw error;
        }
      }
    });
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    this.usedAt = performance.now();
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }
}
