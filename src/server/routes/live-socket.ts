import type { Writable } from "node:stream";
import type { FastifyBaseLogger } from "fastify";
import type { WebSocket } from "ws";
import type { TableEvent } from "../../game/events.ts";
import type { RefusalCode } from "../../game/refusal.ts";
import type { Person } from "../../game/table.ts";
import type { Language } from "../../messages/languages.ts";
import { CLOSE_NOT_FOUND, CLOSE_RATE_LIMITED, CLOSE_SIGNED_OUT, type ServerFrame } from "../../protocol/frames.ts";
import { MAX_COMMAND_BYTES } from "../../protocol/limits.ts";
import type { ReactionKind } from "../../protocol/reactions.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { commandSchema, refusalOfInput } from "../../protocol/schemas/commands.ts";
import { reactRequest } from "../../protocol/schemas/reactions.ts";
import { reworded } from "../../protocol/text/reworded.ts";
import type { OpenConnection } from "../../tables/live/connections.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import { NOT_JSON, refuse, tooLarge, UNAVAILABLE } from "../http/refusals.ts";
import { hearsFirst } from "./waiting.ts";

/** A host wants to know soon that a phone has dropped. Programs are pinged seldom, so that an idle server stays idle. */
const SILENT_BEATS_BEFORE_PING = { browser: 1, program: 11 };
/** A command past the player's rate is cheap to refuse, so this many count as one frame of the budget. */
const LIMITED_COMMANDS_PER_FRAME = 20;
/** A page sends fewer between two heartbeats. More are counted against its address too. */
const USUAL_FRAMES = 10;
/** A client this far behind is not reading. If it is alive, it reconnects and gets a fresh view. */
const MAX_UNSENT_BYTES = 256 * 1024;
const CLOSE_TIMEOUT = 1000;
const CLOSE_CODES: Partial<Record<RefusalCode, number>> = {
  not_found: CLOSE_NOT_FOUND,
  rate_limited: CLOSE_RATE_LIMITED,
};

/** Does not wait long for a client that ignores the close. */
export function closeSocket(socket: WebSocket, code: number, reason: string): void {
  socket.close(code, reason);
  setTimeout(() => socket.terminate(), CLOSE_TIMEOUT).unref();
}

/** A close frame has too little room for a message in every language, so the refusal goes ahead of it. */
export function closeRefused(socket: WebSocket, refusal: Refusal, language: Language): void {
  socket.send(JSON.stringify({ type: "refused", id: null, error: reworded(refusal, language) } satisfies ServerFrame));
  closeSocket(socket, CLOSE_CODES[refusal.code] ?? CLOSE_SIGNED_OUT, refusal.message);
}

export interface SocketClient {
  table: LiveTable;
  player: Person | undefined;
  /** Sent with the first view, which spares a client that comes back a second connection. */
  missed?: TableEvent[] | undefined;
  language: Language;
  browser: boolean;
  hearsReactions: boolean;
  isSignedIn: OpenConnection["isSignedIn"];
  whyNoPlayer(): Promise<Refusal>;
  takeExtraFrame(): Refusal | undefined;
  react(sender: Person, reaction: ReactionKind): Promise<Refusal | undefined>;
}

/** One client's socket to one table. */
export class LiveSocket {
  private silentBeats = 0;
  /** Since the last heartbeat. */
  private framesCounted = 0;
  private limitedCommands = 0;
  private whyNoPlayer: Promise<Refusal> | undefined;
  /** Frames that wait for this socket's turn in the table's fan-out. */
  private unsent: string[] = [];

  constructor(
    private readonly socket: WebSocket,
    private readonly connection: Writable,
    private readonly client: SocketClient,
    private readonly frameBudget: number,
    private readonly log: FastifyBaseLogger,
  ) {
    const { table, player } = client;
    if (player) socket.on("close", table.presence.connect(player.id));
    this.sendView(client.missed);
    client.missed = undefined;
    const { subscribers } = table;
    const unsubscribe = subscribers.subscribe((update) => this.sendInTurn(update));
    socket.on("close", unsubscribe);
    const open = { playerId: player?.id, isSignedIn: client.isSignedIn, end: (why: Refusal) => this.end(why) };
    subscribers.connections.add(open);
    socket.on("close", () => subscribers.connections.delete(open));
    if (client.hearsReactions) {
      const stop = subscribers.reactions.subscribe((_reaction, frame) => this.sendInTurn(frame));
      socket.on("close", stop);
    }
    socket.on("pong", () => {
      this.silentBeats = 0;
      this.takeFrameBudget();
    });
    socket.on("ping", () => this.takeFrameBudget());
    socket.on("message", (data: Buffer) => this.receive(data));
  }

  /** Renews the frame budget, pings a client that has gone silent, and drops one that did not answer the ping. */
  heartbeat(): void {
    this.framesCounted = 0;
    const pingAt = SILENT_BEATS_BEFORE_PING[this.client.browser ? "browser" : "program"];
    if (this.silentBeats === pingAt) this.socket.ping();
    if (this.silentBeats++ > pingAt) this.socket.terminate();
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Never rejects: an error that escaped would end the process. */
  private async receive(data: Buffer): Promise<void> {
    if (!this.isOpen) return;
    this.silentBeats = 0;
    const frame = parseJson(data.toString());
    const id = typeof frame?.id === "string" ? frame.id.slice(0, 64) : null;
    try {
      if (frame?.type === "ping" || frame?.type === "sync") {
        this.takeFrameBudget();
        return frame.type === "ping" ? this.send({ type: "pong", now: Date.now() }) : this.sendView();
      }
      this.answer(id, await this.handleRequest(frame, data.length));
    } catch (err) {
      this.log.error({ err }, "A command failed");
      this.answer(id, UNAVAILABLE);
    }
  }

  private answer(id: string | null, refusal: Refusal | undefined): void {
    this.send(refusal ? { type: "refused", id, error: reworded(refusal, this.client.language) } : { type: "ok", id });
  }

  private async handleRequest(frame: ParsedFrame, bytes: number): Promise<Refusal | undefined> {
    const { table, player } = this.client;
    if (bytes > MAX_COMMAND_BYTES) return this.countInvalid(tooLarge(MAX_COMMAND_BYTES));
    if (frame === undefined) return this.countInvalid(NOT_JSON);
    if (!player) {
      this.takeFrameBudget();
      this.whyNoPlayer ??= this.client.whyNoPlayer();
      return this.whyNoPlayer;
    }
    if (frame?.type === "react") return this.handleReaction(player, frame);
    const command = commandSchema.safeParse(frame);
    if (!command.success) return this.countInvalid(refusalOfInput(command.error));
    const refusal = await table.submit(player, command.data);
    if (refusal?.code === "rate_limited" && ++this.limitedCommands % LIMITED_COMMANDS_PER_FRAME === 0) {
      this.takeFrameBudget();
    }
    return refusal;
  }

  private async handleReaction(player: Person, frame: unknown): Promise<Refusal | undefined> {
    const request = reactRequest.safeParse(frame);
    const refusal = request.success
      ? await this.client.react(player, request.data.reaction)
      : refusalOfInput(request.error);
    return refusal && this.countInvalid(refusal);
  }

  private countInvalid(refusal: Refusal): Refusal {
    this.takeFrameBudget();
    return refusal;
  }

  /** Pings and invalid frames never reach a player's limit, so each socket has its own, and is closed past it. */
  private takeFrameBudget(): void {
    if (++this.framesCounted <= USUAL_FRAMES || !this.isOpen) return;
    const spent = this.framesCounted > this.frameBudget;
    const refusal = spent ? refuse("rate_limited", "too_many_frames") : this.client.takeExtraFrame();
    if (refusal) this.end(refusal);
  }

  private end(refusal: Refusal): void {
    this.flush();
    if (this.isOpen) closeRefused(this.socket, refusal, this.client.language);
  }

  private sendView(missed?: TableEvent[]): void {
    this.send({ type: "view", view: this.client.table.view(), youId: this.client.player?.id ?? null, missed });
  }

  private send(frame: ServerFrame): void {
    this.unsent.push(JSON.stringify(frame));
    this.flush();
  }

  /** For what the whole table hears. The busier the server, the more frames share one write. */
  private sendInTurn(text: string): void {
    const { table, player } = this.client;
    this.unsent.push(text);
    if (hearsFirst(table, player)) this.flush();
    else table.subscribers.fanOut.add(this.flush);
  }

  private readonly flush = (): void => {
    const frames = this.unsent;
    this.unsent = [];
    if (!this.isOpen) return;
    // An update and the answer that follows it then leave in one system call.
    this.connection.cork();
    process.nextTick(() => this.connection.uncork());
    if (this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.socket.terminate();
    else for (const frame of frames) this.socket.send(frame);
  };
}

type ParsedFrame = { type?: unknown; id?: unknown } | null | undefined;

function parseJson(text: string): ParsedFrame {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
