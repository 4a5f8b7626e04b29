import type { Duplex } from "node:stream";
import type { FastifyBaseLogger } from "fastify";
import type { RawData, WebSocket } from "ws";
import { type Refusal, refuse } from "../game/refusal.ts";
import type { Person } from "../game/table.ts";
import { MAX_COMMAND_BYTES, type ServerFrame } from "../protocol/frames.ts";
import { commandSchema, problemIn } from "../protocol/schemas.ts";
import type { LiveTable } from "../tables/live-table.ts";
import type { Limits } from "./limits.ts";
import { NOT_JSON, tooLarge, UNAUTHENTICATED, UNAVAILABLE } from "./refusals.ts";
import { textFrame } from "./text-frame.ts";

/** A client this far behind is not reading. If it is alive, it reconnects and gets a fresh view. */
const MOST_UNSENT_BYTES = 256 * 1024;

export interface Visitor {
  table: LiveTable;
  player: Person | undefined;
}

/** One socket's conversation with one table. */
export class LiveSocket {
  private quietChecks = 0;
  /** In checks. A page pings by itself, so its silence means more than a program's. */
  private patience = 4;
  private unanswered = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Duplex,
    private readonly visitor: Visitor,
    private readonly limits: Limits,
    private readonly log: FastifyBaseLogger,
  ) {
    if (visitor.player) socket.on("close", visitor.table.presence.connect(visitor.player.id));
    this.sendView();
    socket.on(
      "close",
      visitor.table.audience.subscribe((frame) => this.write(frame)),
    );
    socket.on("pong", () => {
      this.quietChecks = 0;
    });
    // An error that escaped this listener would end the process.
    socket.on("message", (data) => this.receive(data).catch((err) => log.error({ err }, "A frame failed")));
  }

  /** Pings a client that has gone quiet, and drops one that has not answered by the next check. */
  checkPulse(): void {
    if (this.quietChecks === this.patience) this.socket.ping();
    if (this.quietChecks++ > this.patience) this.socket.terminate();
  }

  private async receive(data: RawData): Promise<void> {
    this.quietChecks = 0;
    const text = data.toString();
    const frame = parsed(text);
    if (frame?.type === "ping") {
      this.patience = 1;
      return this.send({ type: "pong", now: Date.now() });
    }
    if (frame?.type === "sync") return this.sendView();
    const id = typeof frame?.id === "string" ? frame.id.slice(0, 64) : null;
    this.unanswered++;
    const error = Buffer.byteLength(text) > MAX_COMMAND_BYTES ? tooLarge(MAX_COMMAND_BYTES) : await this.obey(frame);
    this.unanswered--;
    this.send(error ? { type: "refused", id, error } : { type: "ok", id });
  }

  private async obey(frame: unknown): Promise<Refusal | undefined> {
    const { table, player } = this.visitor;
    if (frame === undefined) return NOT_JSON;
    if (!player) return UNAUTHENTICATED;
    const limited = this.limits.commands.take(player.id);
    if (limited) return limited;
    const command = commandSchema.safeParse(frame);
    if (!command.success) return refuse("invalid", problemIn(command.error));
    try {
      return await table.submit(player, command.data);
    } catch (err) {
      this.log.error({ err }, "A command failed");
      return UNAVAILABLE;
    }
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
