import { nightRefusals, planRefusals } from "../../messages/en/night-refusals.ts";
import type { NightCommand } from "../../nights/commands.ts";
import { replayNight } from "../../nights/evolve.ts";
import { CODE_OF_NIGHT_REASON, type NightReason } from "../../nights/refusal.ts";
import { glanceAt } from "../../protocol/glance.ts";
import { type Refusal, refusalsFrom } from "../../protocol/refusal.ts";
import type { NightSummary, NightView, PlanRequest, TableGlance } from "../../protocol/schemas/nights.ts";
import type { Club } from "../../store/club/clubs.ts";
import { Conflict } from "../../store/database/database.ts";
import { newCode, parseCode } from "../../store/random-keys.ts";
import { SWEEP_EVERY } from "../../tables/sweeper.ts";
import { UNLOAD_AFTER } from "../../tables/tables.ts";
import type { NightDeps } from "./deal-inputs.ts";
import { LiveNight } from "./live-night.ts";
import { nightViewOf, summaryOf } from "./night-view.ts";
import { planFrom } from "./planning.ts";

export const NO_SUCH_NIGHT = refusalsFrom(planRefusals)("not_found", "no_such_night");
const PAST_NIGHTS_A_PAGE = 10;

interface NightsOptions extends NightDeps {
  limitCommand(playerId: string): Refusal | undefined;
}

/** Every night on this server: loaded when asked for or due, and dropped from memory when idle. */
export class Nights {
  private readonly loaded = new Map<string, LiveNight>();
  /** Views being made, by night and `seq`, so that a crowd which asks at once shares one. */
  private readonly viewing = new Map<string, Promise<NightView | undefined>>();
  private readonly timers = new Set<NodeJS.Timeout>();
  private closed = false;

  constructor(private readonly options: NightsOptions) {
    options.tables.onReservedGameOver = (code) => void this.wake(code);
    options.tables.sweeper.add(() => this.sweep());
  }

  /** Gives the new night's code. */
  async plan(club: Club, actorId: string, request: PlanRequest): Promise<string | Refusal> {
    const { clubs, nights } = this.options.store;
    if (!(await clubs.hostIds(club)).includes(actorId)) return explain("night_hosts_only");
    const plan =
      this.options.limitCommand(actorId) ?? planFrom(request, (await nights.notOver(club.code)).length, Date.now());
    if ("reason" in plan) return plan;
    const code = newCode();
    try {
      await nights.plan({ type: "planned", code, clubCode: club.code, plan, missedWeeks: 0 });
      return code;
    } catch (error) {
      if (error instanceof Conflict) return this.plan(club, actorId, request);
      throw error;
    }
  }

  /** Takes a code in any letter case. The night is current, whichever server wrote last. */
  async open(typed: string): Promise<LiveNight | undefined> {
    const night = await this.load(typed);
    await night?.catchUp();
    return night;
  }

  async submit(code: string, actor: { id: string }, command: NightCommand): Promise<Refusal | undefined> {
    const night = await this.load(code);
    const refusal = this.options.limitCommand(actor.id);
    if (!night || refusal) return refusal ?? NO_SUCH_NIGHT;
    const reason = await night.submit(actor.id, command);
    return reason && explain(reason);
  }

  async view(code: string): Promise<NightView | undefined> {
    const state = (await this.open(code))?.state;
    if (!state) return undefined;
    const key = `${state.code} ${state.seq}`;
    const view =
      this.viewing.get(key) ?? nightViewOf(this.options.store, state).finally(() => this.viewing.delete(key));
    this.viewing.set(key, view);
    return view;
  }

  /** Those under way, then the soonest. */
  async upcoming(clubCode: string): Promise<NightSummary[]> {
    return this.summaries(await this.options.store.nights.notOver(clubCode));
  }

  async past(clubCode: string, offset: number): Promise<{ nights: NightSummary[]; next: number | null }> {
    const codes = await this.options.store.nights.over(clubCode, offset, PAST_NIGHTS_A_PAGE + 1);
    const nights = await this.summaries(codes.slice(0, PAST_NIGHTS_A_PAGE));
    return { nights, next: codes.length > PAST_NIGHTS_A_PAGE ? offset + PAST_NIGHTS_A_PAGE : null };
  }

  /** The tables of the heat or final, as they are now. */
  async gamesAt(code: string): Promise<TableGlance[]> {
    const dealt = (await this.open(code))?.state.tables ?? [];
    const tables = await Promise.all(dealt.map((table) => this.options.tables.open(table.code)));
    return tables.flatMap((table) => (table ? [glanceAt(table.state)] : []));
  }

  /** Never rejects. */
  async wake(code: string): Promise<void> {
    const night = this.loaded.get(code) ?? (await this.load(code).catch(this.options.onError));
    if (!this.closed) await night?.wake();
  }

  /** For a club that the operator has closed: its nights find that out, and are cancelled. */
  async closeClub(clubCode: string): Promise<void> {
    for (const code of await this.options.store.nights.notOver(clubCode)) await this.wake(code);
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const timer of this.timers) clearTimeout(timer);
    await Promise.allSettled([...this.loaded.values()].map((night) => night.catchUp()));
  }

  private async summaries(codes: string[]): Promise<NightSummary[]> {
    const nights = await Promise.all(codes.map((code) => this.open(code)));
    return Promise.all(nights.flatMap((night) => (night ? [summaryOf(this.options.store, night.state)] : [])));
  }

  private async load(typed: string): Promise<LiveNight | undefined> {
    const code = parseCode(typed);
    if (code === undefined) return undefined;
    const events = this.loaded.has(code) ? [] : await this.options.store.nights.events(code, 0);
    // Someone else may have loaded it meanwhile, and two copies would disagree.
    if (events.length > 0 && !this.loaded.has(code))
      this.loaded.set(code, new LiveNight(replayNight(events), this.options));
    return this.loaded.get(code);
  }

  /** It waits for no night, since a slow one would delay the server's heartbeat. */
  private async sweep(): Promise<void> {
    const { store, onError } = this.options;
    for (const [code, night] of this.loaded) {
      if (night.listeners.size > 0) night.catchUp().catch(onError);
      else if (performance.now() - night.usedAt > UNLOAD_AFTER) this.loaded.delete(code);
    }
    for (const { code, dueAt } of await store.nights.dueBy(Date.now() + SWEEP_EVERY)) this.wakeAt(code, dueAt);
  }

  private wakeAt(code: string, at: number): void {
    if (this.closed) return;
    const wake = (): void => {
      this.timers.delete(timer);
      void this.wake(code);
    };
    // A timer may fire a millisecond early.
    const timer = setTimeout(wake, Math.max(0, at - Date.now() + 1));
    this.timers.add(timer);
  }
}

function explain(reason: NightReason): Refusal {
  return refusalsFrom(nightRefusals)(CODE_OF_NIGHT_REASON[reason], reason);
}
