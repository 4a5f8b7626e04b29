import fastifyWebsocket from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import { z } from "zod";
import { socketCloseReasons } from "../../messages/en/server-refusals.ts";
import { CLOSE_NOT_FOUND, CLOSE_RESTARTING } from "../../protocol/frames.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { lookUpSafely } from "../../tables/live/connections.ts";
import { TABLE_CLOSED } from "../../tables/moderation-refusals.ts";
import { clientAddressOf } from "../addresses.ts";
import { type ServerContext, tableCodeOf } from "../context.ts";
import { NO_SUCH_ADDRESS, NO_SUCH_TABLE, Refused, refuse } from "../http/refusals.ts";
import { type AddRoute, counter } from "../http/route.ts";
import { callerOf, whyNoPlayer } from "../identity.ts";
import { askedLanguage } from "../languages.ts";
import { guessRefusal } from "../limits/guessing.ts";
import { closeRefused, closeSocket, LiveSocket, type SocketClient } from "./live-socket.ts";
import { react } from "./reactions.ts";
import { signInCheck } from "./waiting.ts";

const HEARTBEAT_EVERY = 10_000;
/** A frame a little over the limit for commands gets a refusal. One over this closes the socket. */
const MAX_FRAME_BYTES = 64 * 1024;
/** Enough for a restart. Whoever has missed more asks for the rest. */
const MOST_MISSED_EVENTS = 50;

const query = z.object({
  watch: z.string().optional(),
  reactions: z.string().optional(),
  after: counter.optional(),
  /** In place of Accept-Language, which a page cannot set on a socket. */
  lang: z.string().optional(),
  /** A secret that a client keeps across reconnects. Its new socket then replaces the old one, which may be dead. */
  client: z.string().min(16).max(64).optional(),
});

export async function acceptWebSockets(app: FastifyInstance): Promise<void> {
  await app.register(fastifyWebsocket, {
    options: { maxPayload: MAX_FRAME_BYTES },
    errorHandler(err: NodeJS.ErrnoException, socket, request) {
      // A malformed frame is the client's fault, and is not logged.
      if (!err.code?.startsWith("WS_ERR_")) request.log.error({ err }, "A socket failed");
      socket.terminate();
    },
    async preClose() {
      for (const socket of app.websocketServer.clients) {
        closeSocket(socket, CLOSE_RESTARTING, socketCloseReasons.restarting());
      }
    },
  });
  // The plugin would accept a socket on any route and then close it, which takes 30 s if the client does not answer.
  app.addHook("onRequest", async (request) => {
    if (request.ws && request.routeOptions.config.operation?.status !== 101) throw new Refused(NO_SUCH_ADDRESS);
  });
}

export function liveRoutes(add: AddRoute, context: ServerContext): void {
  const { limits } = context;
  const sockets = new Map<string | WebSocket, { live: LiveSocket; drop(): void }>();
  const heartbeat = setInterval(() => {
    for (const { live } of sockets.values()) live.heartbeat();
  }, HEARTBEAT_EVERY).unref();
  context.closing.addEventListener("abort", () => clearInterval(heartbeat));

  // Looked up before the upgrade, so that no frame can arrive while nobody is listening.
  const clients = new WeakMap<FastifyRequest, SocketClient | Refusal>();

  async function clientOf(request: FastifyRequest): Promise<SocketClient | Refusal> {
    const code = tableCodeOf(request) ?? "";
    const table = await context.tables.open(code);
    if (!table) return (await context.tables.isClosed(code)) ? TABLE_CLOSED : NO_SUCH_TABLE;
    const { watch, reactions, after } = query.parse(request.query);
    // With `watch`, a board opened in a player's browser does not count as that player.
    const player = watch ? undefined : await callerOf(context, request);
    const behind = after !== undefined && after < table.state.seq;
    const { rewrites } = context.store;
    return {
      table,
      player,
      missed: behind ? await rewrites.events(table.state.code, after, after + MOST_MISSED_EVENTS) : undefined,
      takeExtraFrame: () => limits.extraFrames.take(clientAddressOf(request)),
      language: askedLanguage(request),
      browser: request.headers.origin !== undefined,
      hearsReactions: !!reactions,
      isSignedIn: signInCheck(context, request, player),
      whyNoPlayer: () => whyNoPlayer(context, request),
      react: (sender, reaction) => react(context, table, sender, reaction),
    };
  }

  add("GET /api/tables/:code/live", "watchTable", "A WebSocket of updates and commands", {
    identity: "optional",
    query,
    status: 101,
    answer: { types: [] },
    config: { countsOwnGuesses: true },
    async preHandler(request) {
      clients.set(request, (await guessRefusal(context, request)) ?? (await lookUpSafely(() => clientOf(request))));
    },
    // A page cannot read the status of a refused upgrade, but it can read a close code.
    wsHandler(socket, request) {
      const client = clients.get(request) ?? NO_SUCH_TABLE;
      if (client === NO_SUCH_TABLE) return closeSocket(socket, CLOSE_NOT_FOUND, NO_SUCH_TABLE.message);
      if ("code" in client) return closeRefused(socket, client, askedLanguage(request));
      const key = query.parse(request.query).client ?? socket;
      sockets.get(key)?.drop();
      const address = clientAddressOf(request);
      if (client.player) limits.storage.noteAddress(client.player.id, address);
      const refusal = limits.sockets.take(address);
      if (refusal) return closeRefused(socket, refusal, client.language);
      const live = new LiveSocket(socket, request.raw.socket, client, limits.frameBudget, request.log);
      const drop = (): void => {
        socket.off("close", drop).terminate();
        sockets.delete(key);
        limits.sockets.release(address);
      };
      sockets.set(key, { live, drop });
      socket.on("close", drop);
    },
    async handle({ request }) {
      const client = clients.get(request) ?? NO_SUCH_TABLE;
      throw new Refused("code" in client ? client : refuse("invalid", "not_a_socket"));
    },
  });
}
