import type { ServerResponse } from "node:http";
import fastifyWebsocket from "@fastify/websocket";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { refuse } from "../../game/refusal.ts";
import { CLOSE_NOT_FOUND, CLOSE_RESTARTING } from "../../protocol/frames.ts";
import { callerOf } from "../identity.ts";
import { LiveSocket, type Visitor } from "../live-socket.ts";
import { NO_SUCH_TABLE, Refused } from "../refusals.ts";
import type { App, Venue } from "../venue.ts";
import { tableParams } from "./parameters.ts";

const PULSE_EVERY = 10_000;
/** A frame a little over the limit for commands gets a refusal. One over this closes the socket. */
const MOST_FRAME_BYTES = 64 * 1024;
const CLOSING_GRACE = 1000;

export async function liveRoutes(app: App, venue: Venue): Promise<void> {
  const sockets = new Set<LiveSocket>();
  const pulse = setInterval(() => {
    for (const socket of sockets) socket.checkPulse();
  }, PULSE_EVERY).unref();

  await app.register(fastifyWebsocket, {
    options: { maxPayload: MOST_FRAME_BYTES },
    preClose: async () => {
      clearInterval(pulse);
      for (const socket of app.websocketServer.clients) {
        socket.close(CLOSE_RESTARTING, "The server is restarting.");
        setTimeout(() => socket.terminate(), CLOSING_GRACE).unref();
      }
    },
  });

  // Looked up before the upgrade, so that no frame can arrive while nobody is listening.
  const visitors = new WeakMap<FastifyRequest, Visitor & { response: ServerResponse }>();
  app.route({
    method: "GET",
    url: "/api/tables/:code/live",
    schema: { params: tableParams, querystring: z.object({ watch: z.string().optional() }) },
    preHandler: async (request, reply) => {
      const table = await venue.tables.open(request.params.code);
      // A board in a player's browser is not that player.
      const player = request.query.watch ? undefined : await callerOf(venue, request);
      if (table) visitors.set(request, { table, player, response: reply.raw });
    },
    handler: (request) => {
      throw new Refused(visitors.has(request) ? refuse("invalid", "Open this address as a WebSocket.") : NO_SUCH_TABLE);
    },
    wsHandler: (socket, request) => {
      const visitor = visitors.get(request);
      // A page cannot read the status of a refused upgrade, but it can read a close code.
      if (!visitor) return socket.close(CLOSE_NOT_FOUND, NO_SUCH_TABLE.message);
      // The plugin's listener and the unused response would keep the whole HTTP request alive as long as the socket.
      socket.removeAllListeners("error").on("error", socket.terminate);
      visitor.response.detachSocket(request.raw.socket);
      const live = new LiveSocket(
        socket,
        request.raw.socket,
        { table: visitor.table, player: visitor.player },
        venue.limits,
        app.log,
      );
      sockets.add(live);
      socket.on("close", () => sockets.delete(live));
    },
  });
}
