import type { ServerResponse } from "node:http";
import fastifyWebsocket from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { CLOSE_NOT_FOUND, CLOSE_RESTARTING } from "../../protocol/frames.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { refuseInWords } from "../../protocol/refusal.ts";
import { addressOf } from "../client-address.ts";
import type { App, ServerContext } from "../context.ts";
import { NO_SUCH_TABLE, NOTHING_THERE, Refused } from "../http/refusals.ts";
import { callerOf } from "../identity.ts";
import { guessRefusal } from "../limits/guessing.ts";
import { closeSoon, LiveSocket, turnAway, type Visitor } from "./live-socket.ts";
import { tableParams } from "./parameters.ts";

const LIVE = "/api/tables/:code/live";
const PULSE_EVERY = 10_000;
/** A frame a little over the limit for commands gets a refusal. One over this closes the socket. */
const MOST_FRAME_BYTES = 64 * 1024;

export async function liveRoutes(app: App, context: ServerContext): Promise<void> {
  const sockets = new Set<LiveSocket>();
  const pulse = setInterval(() => {
    for (const socket of sockets) socket.checkPulse();
  }, PULSE_EVERY).unref();

  await app.register(fastifyWebsocket, {
    options: { maxPayload: MOST_FRAME_BYTES },
    preClose: async () => {
      clearInterval(pulse);
      for (const socket of app.websocketServer.clients) {
        closeSoon(socket, CLOSE_RESTARTING, "The server is restarting.");
      }
    },
  });

  // The plugin would accept a socket on any route and then close it, which takes 30 s if the client does not answer.
  app.addHook("onRequest", async (request) => {
    if (request.ws && request.routeOptions.url !== LIVE) throw new Refused(NOTHING_THERE);
  });

  // Looked up before the upgrade, so that no frame can arrive while nobody is listening.
  const visitors = new WeakMap<FastifyRequest, { visitor: Visitor; response: ServerResponse }>();
  const guessers = new WeakMap<FastifyRequest, Refusal>();
  app.route({
    method: "GET",
    url: LIVE,
    schema: { params: tableParams, querystring: z.object({ watch: z.string().optional() }) },
    config: { countsOwnGuesses: true },
    preHandler: async (request, reply) => {
      const refusal = await guessRefusal(context, request);
      if (refusal) {
        guessers.set(request, refusal);
        return;
      }
      const table = await context.tables.open(request.params.code);
      // A board in a player's browser is not that player.
      const player = request.query.watch ? undefined : await callerOf(context, request);
      const browser = request.headers.origin !== undefined;
      if (table) visitors.set(request, { visitor: { table, player, browser }, response: reply.raw });
    },
    handler: (request) => {
      if (visitors.has(request)) throw new Refused(refuseInWords("invalid", "Open this address as a WebSocket."));
      throw new Refused(guessers.get(request) ?? NO_SUCH_TABLE);
    },
    wsHandler: (socket, request) => {
      const { visitor, response } = visitors.get(request) ?? {};
      // The plugin's listener and the unused response would keep the whole HTTP request alive as long as the socket.
      socket.removeAllListeners("error").on("error", socket.terminate);
      const address = addressOf(request);
      const refusal = guessers.get(request) ?? (visitor && context.limits.sockets.take(address));
      // A page cannot read the status of a refused upgrade, but it can read a close code.
      if (refusal) return turnAway(socket, refusal);
      if (!visitor) return closeSoon(socket, CLOSE_NOT_FOUND, NO_SUCH_TABLE.message);
      response?.detachSocket(request.raw.socket);
      const live = new LiveSocket(socket, request.raw.socket, visitor, context.limits, app.log);
      sockets.add(live);
      socket.on("close", () => {
        sockets.delete(live);
        context.limits.sockets.release(address);
      });
    },
  });
}
