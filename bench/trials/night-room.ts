// The phones and the board of one night, asking what their pages ask.
import { setTimeout as sleep } from "node:timers/promises";
import { isOver } from "../../src/nights/night.ts";
import type { Refusal } from "../../src/protocol/refusal.ts";
import type { NightView } from "../../src/protocol/schemas/nights.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { connect } from "../../src/web/live/connection.ts";
import { type Credentials, headersOf, nextCommand, socketTo } from "../contenders/peril.ts";

export const VENUE = 1;
const PAUSE = 1000;
const TOP = 10;
/** A game of ten takes some 400 moves. */
const THINKING = 40;

/** Times are on this machine's clock, which the servers share. */
interface TimedDeal {
  dueAt: number;
  /** When the night first showed every table's game as begun. */
  seatedAt: number;
  players: number;
  /** When each phone's socket showed its game. */
  arrivals: number[];
}

export class Room {
  readonly deals = new Map<string, TimedDeal>();
  readonly refusals = new Map<string, number>();
  requests = 0;
  private dueAt = 0;

  constructor(private readonly code: string) {}

  async enter(port: number, guest: Credentials): Promise<void> {
    await this.ask(port, `nights/${this.code}/commands?top=${TOP}`, guest, { type: "enter" });
  }

  async start(port: number, host: Credentials): Promise<void> {
    this.dueAt = Date.now();
    await this.ask(port, `nights/${this.code}/commands`, host, { type: "start" });
  }

  /** Unlike a phone it takes no pause between views, so it sees each deal as soon as that is seated. */
  async showBoard(port: number): Promise<void> {
    const glancing = setInterval(() => void this.ask(port, `nights/${this.code}/games`), PAUSE);
    for await (const night of this.views(port, undefined, 0)) {
      if (night.tables.length > 0) this.dealIn(night);
      if (night.dealAt !== null && night.phase !== "open") this.dueAt = night.dealAt;
    }
    clearInterval(glancing);
  }

  async follow(port: number, guest: Credentials): Promise<void> {
    let at: { seat: string; leave(): void } | undefined;
    for await (const night of this.views(port, guest, PAUSE)) {
      const table = night.tables.find(({ playerIds }) => playerIds.includes(guest.id));
      const seat = table && `${table.code} ${table.game}`;
      if (!seat || seat === at?.seat) continue;
      at?.leave();
      at = { seat, leave: await this.sitDown(port, guest, table.code, this.dealIn(night)) };
    }
    at?.leave();
  }

  private dealIn({ phase, heat, tables }: NightView): TimedDeal {
    const name = phase === "heat" ? `Heat ${heat}` : "Final";
    const players = tables.flatMap(({ playerIds }) => playerIds).length;
    const deal = this.deals.get(name) ?? { dueAt: this.dueAt, seatedAt: Date.now(), players, arrivals: [] };
    this.deals.set(name, deal);
    return deal;
  }

  private async *views(port: number, guest: Credentials | undefined, pause: number): AsyncGenerator<NightView> {
    for (let seq = 0; ; await sleep(pause)) {
      const night = await this.ask<NightView>(port, `nights/${this.code}?after=${seq}&wait=25&top=${TOP}`, guest);
      if (!night) continue;
      if (isOver(night)) return;
      seq = night.seq;
      yield night;
    }
  }

  /** Loads the table's page, whose files are already cached, and plays there. Gives a function that leaves it. */
  private async sitDown(port: number, guest: Credentials, code: string, { arrivals }: TimedDeal): Promise<() => void> {
    await this.ask(port, `/t/${code}`, guest);
    void this.ask(port, `tables/${code}/me`, guest);
    let thinking: NodeJS.Timeout | undefined;
    let arrived = false;
    const consider = (view: TableView): void => {
      if (!arrived) {
        arrived = true;
        arrivals.push(Date.now());
        for (const path of [`tables/${code}/leaderboard?limit=10`, `nights/${this.code}?top=${TOP}`]) {
          void this.ask(port, path, guest);
        }
      }
      clearTimeout(thinking);
      // One at a time, even where all may pick together, so that no two want the same number.
      if (view.waitingFor[0] !== guest.id || (view.phase !== "picking" && view.phase !== "rolling")) return;
      thinking = setTimeout(() => {
        this.requests++;
        void connection.send(nextCommand(view)[1]).then((refusal) => refusal && this.count(refusal));
      }, THINKING);
    };
    const connection = connect(() => socketTo(port, code, guest, VENUE), {
      onView: consider,
      onUpdate: consider,
      onTurnedAway: (refusal) => this.count(refusal),
    });
    return () => {
      clearTimeout(thinking);
      connection.close();
    };
  }

  private async ask<Answer>(
    port: number,
    path: string,
    guest?: Credentials,
    body?: object,
  ): Promise<Answer | undefined> {
    this.requests++;
    const sending = body && { method: "POST", body: JSON.stringify(body) };
    const address = new URL(path, `http://127.0.0.1:${port}/api/`);
    const response = await fetch(address, { headers: headersOf(guest, VENUE), ...sending });
    const text = await response.text();
    const answer = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
    if (response.ok) return answer;
    this.count(answer?.error ?? { reason: `status ${response.status}` });
    return undefined;
  }

  private count({ reason }: Refusal): void {
    this.refusals.set(reason, (this.refusals.get(reason) ?? 0) + 1);
  }
}
