import type { Duplex } from "node:stream";
import type { FastifyBaseLogger } from "fastify";
import type { WebSocket } from "ws";
import type { Person } from "../../game/table.ts";
import { CLOSE_RATE_LIMITED, type ServerFrame } from "../../protocol/frames.ts";
import { MAX_COMMAND_BYTES } from "../../protocol/limits.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { refuseInWords } from "../../protocol/refusal.ts";
import { commandSchema, refusalOfInput } from "../../protocol/schemas/commands.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import { NOT_JSON, tooLarge, UNAUTHENTICATED, UNAVAILABLE } from "../http/refusals.ts";
import { inARow } from "../in-a-row.ts";
import { type Limits, TOO_FAST } from "../limits/limits.ts";
import { Outbox } from "../outbox.ts";

/** Quiet checks before a ping. A host wants to know soon that a phone has dropped, and each ping costs an idle server. */
const PATIENCE = { browser: 1, program: 11 };

const CLOSING_GRACE = 1000;
/** A command past the player's rate is cheap to refuseInWords, so only a flood of them closes the socket. */
const HASTY_COMMANDS_A_CHAT = 20;

/** Does not wait long for a client that ignores the close. */
export function closeSoon(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason);
  setTimeout(() => socket.terminate(), CLOSING_GRACE).unref();
}

export function turnAway(socket: WebSocket, error: Refusal): void {
  socket.send(JSON.stringify({ type: "refused", id: null, error } satisfies ServerFrame));
  closeSoon(socket, CLOSE_RATE_LIMITED, error.message);
}

export interface Visitor {
  table: LiveTable;
  player: Person | undefined;
  browser: boolean;
}

/** Every socket that is ready is read before any frame is acted on. */
const receiveSoon = inARow(setImmediate, ({ live, data }: { live: LiveSocket; data: Buffer }) => live.receive(data));

/** One socket's conversation with one table. */
export class LiveSocket {
  private quietChecks = 0;
  private readonly patience: number;
  private readonly outbox: Outbox;
  /** Since the last check. */
  private chatter = 0;
  private hastyCommands = 0;
  private turnedAway = false;

  constructor(
    private readonly socket: WebSocket,
    stream: Duplex,
    private readonly visitor: Visitor,
    private readonly limits: Limits,
    private readonly log: FastifyBaseLogger,
  ) {
    this.outbox = new Outbox(socket, stream);
    this.patience = visitor.browser ? PATIENCE.browser : PATIENCE.program;
    if (visitor.player) socket.on("close", visitor.table.presence.connect(visitor.player.id));
    this.sendView();
    socket.on(
      "close",
      visitor.table.subscribers.subscribe((frame) => this.outbox.add(frame)),
    );
    socket.on("pong", () => {
      this.quietChecks = 0;
      this.mayChat();
    });
    socket.on("ping", () => this.mayChat());
    socket.on("message", (data: Buffer) => {
      if (socket.readyState === socket.OPEN) receiveSoon({ live: this, data });
    });
  }

  /** Pings a client that has gone quiet, and drops one that has not answered by the next check. */
  checkPulse(): void {
    this.chatter = 0;
    if (this.quietChecks === this.patience) this.socket.ping();
    if (this.quietChecks++ > this.patience) this.socket.terminate();
  }

  /** Never rejects: an error that escaped would end the process. */
  async receive(data: Buffer): Promise<void> {
    if (this.turnedAway) return;
    this.quietChecks = 0;
    let id: string | null = null;
    try {
      const frame = parsed(data.toString());
      if (frame?.type === "ping" || frame?.type === "sync") return this.chat(frame.type);
      if (typeof frame?.id === "string") id = frame.id.slice(0, 64);
      const error = await this.obey(frame, data.length);
      this.send(error ? { type: "refused", id, error } : { type: "ok", id });
    } catch (err) {
      this.log.error({ err }, "A command failed");
      this.send({ type: "refused", id, error: UNAVAILABLE });
    }
  }

  private chat(type: "ping" | "sync"): void {
    if (!this.mayChat()) return;
    if (type === "ping") this.send({ type: "pong", now: Date.now() });
    else this.sendView();
  }

  private obey(frame: unknown, bytes: number): Refusal | Promise<Refusal | undefined> {
    const { table, player } = this.visitor;
    if (bytes > MAX_COMMAND_BYTES) return this.junk(tooLarge(MAX_COMMAND_BYTES));
    if (frame === undefined) return this.junk(NOT_JSON);
    if (!player) return this.junk(UNAUTHENTICATED);
    const command = commandSchema.safeParse(frame);
    if (!command.success) return this.junk(refusalOfInput(command.error));
    return table.submit(player, command.data).then((refusal) => {
      const hasty = refusal?.code === "rate_limited" && ++this.hastyCommands % HASTY_COMMANDS_A_CHAT === 0;
      return hasty ? this.junk(refusal) : refusal;
    });
  }

  /** Counts a frame that no player's bucket pays for, and closes the socket at one too many. */
  private mayChat(): boolean {
    if (++this.chatter <= this.limits.chatter) return true;
    if (this.turnedAway) return false;
    this.turnedAway = true;
    this.outbox.flush();
    turnAway(this.socket, refuseInWords("rate_limited", TOO_FAST));
    return false;
  }

  private junk(refusal: Refusal): Refusal {
    this.mayChat();
    return refusal;
  }

  private sendView(): void {
    this.send({ type: "view", view: this.visitor.table.view(), youId: this.visitor.player?.id ?? null });
  }

  private send(frame: ServerFrame): void {
    this.outbox.add(JSON.stringify(frame));
  }
}

function parsed(text: string): { type?: unknown; id?: unknown } | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
