import type { Duplex } from "node:stream";
import type { FastifyBaseLogger } from "fastify";
import type { RawData, WebSocket } from "ws";
import { type Refusal, refuse } from "../game/refusal.ts";
import type { Person } from "../game/table.ts";
import { CLOSE_RATE_LIMITED, MAX_COMMAND_BYTES, type ServerFrame } from "../protocol/frames.ts";
import { problemIn, readCommand } from "../protocol/schemas.ts";
import type { LiveTable } from "../tables/live-table.ts";
import { type Limits, TOO_FAST } from "./limits.ts";
import { NOT_JSON, tooLarge, UNAUTHENTICATED, UNAVAILABLE } from "./refusals.ts";
import { textFrame } from "./text-frame.ts";

/** A client this far behind is not reading. If it is alive, it reconnects and gets a fresh view. */
const MOST_UNSENT_BYTES = 256 * 1024;

/** Quiet checks before a ping. A host wants to know soon that a phone has dropped, and each ping costs an idle server. */
const PATIENCE = { browser: 1, program: 11 };

const CLOSING_GRACE = 1000;
/** A command past the player's rate is cheap to refuse, so only a flood of them closes the socket. */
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

/** One socket's conversation with one table. */
export class LiveSocket {
  private quietChecks = 0;
  private readonly patience: number;
  private unanswered = 0;
  /** Since the last check. */
  private chatter = 0;
  private hastyCommands = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly visitor: Visitor,
    private readonly limits: Limits,
    private readonly log: FastifyBaseLogger,
  ) {
    this.patience = visitor.browser ? PATIENCE.browser : PATIENCE.program;
    if (visitor.player) socket.on("close", visitor.table.presence.connect(visitor.player.id));
    this.sendView();
    socket.on(
      "close",
      visitor.table.audience.subscribe((frame) => this.write(frame)),
    );
    socket.on("pong", () => {
      this.quietChecks = 0;
      this.mayChat();
    });
    socket.on("ping", () => this.mayChat());
    // An error that escaped this listener would end the process.
    socket.on("message", (data) => this.receive(data).catch((err) => log.error({ err }, "A frame failed")));
  }

  /** Pings a client that has gone quiet, and drops one that has not answered by the next check. */
  checkPulse(): void {
    this.chatter = 0;
    if (this.quietChecks === this.patience) this.socket.ping();
    if (this.quietChecks++ > this.patience) this.socket.terminate();
  }

  private async receive(data: RawData): Promise<void> {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.quietChecks = 0;
    const text = data.toString();
    const frame = parsed(text);
    if (frame?.type === "ping") {
      if (this.mayChat()) this.send({ type: "pong", now: Date.now() });
      return;
    }
    if (frame?.type === "sync") {
      if (this.mayChat()) this.sendView();
      return;
    }
    const id = typeof frame?.id === "string" ? frame.id.slice(0, 64) : null;
    this.unanswered++;
    const error =
      Buffer.byteLength(text) > MAX_COMMAND_BYTES ? this.junk(tooLarge(MAX_COMMAND_BYTES)) : await this.obey(frame);
    this.unanswered--;
    this.send(error ? { type: "refused", id, error } : { type: "ok", id });
  }

  private async obey(frame: unknown): Promise<Refusal | undefined> {
    const { table, player } = this.visitor;
    if (frame === undefined) return this.junk(NOT_JSON);
    if (!player) return this.junk(UNAUTHENTICATED);
    const limited = this.limits.commands.take(player.id);
    if (limited) return ++this.hastyCommands % HASTY_COMMANDS_A_CHAT === 0 ? this.junk(limited) : limited;
    const command = readCommand(frame);
    if (!command.success) return refuse("invalid", problemIn(command.error));
    try {
      return await table.submit(player, command.data);
    } catch (err) {
      this.log.error({ err }, "A command failed");
      return UNAVAILABLE;
    }
  }

  /** Counts a frame that no player's bucket pays for, and closes the socket at one too many. */
  private mayChat(): boolean {
    if (++this.chatter <= this.limits.chatter) return true;
    if (this.socket.readyState === this.socket.OPEN) turnAway(this.socket, refuse("rate_limited", TOO_FAST));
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
    this.write(JSON.stringify(frame));
  }

  private write(text: string): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (this.stream.writableLength > MOST_UNSENT_BYTES) {
      this.socket.terminate();
      return;
    }
    // An update and the answer that follows it then leave in one system call.
    if (this.unanswered > 0 && !this.stream.writableCorked) {
      this.stream.cork();
      process.nextTick(uncork, this.stream);
    }
    this.stream.write(textFrame(text));
  }
}

function uncork(stream: Duplex): void {
  stream.uncork();
}

function parsed(text: string): { type?: unknown; id?: unknown } | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
