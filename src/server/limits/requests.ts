import type { FastifyInstance, FastifyRequest } from "fastify";
import { clientAddressOf } from "../addresses.ts";
import type { ServerContext } from "../context.ts";
import { Refused, refuse, throwIfRefused } from "../http/refusals.ts";
import { callerOf } from "../identity.ts";
import type { Lane } from "./limits.ts";

/** These are part of playing, though they only read. */
const PLAY_READS = new Set(["getTable", "watchTable", "getMeAtTable"]);

/** Each takes milliseconds to work out, however short its answer. */
const COSTLY = new Set(["/invite.svg", "/metrics", "/api/openapi.json", "/api/kit", "/api/kit/:file"]);

const HUNG_UP = refuse("rate_limited", "too_many_waiting");

/** Paces and counts every request by its address, on every route, so that a new route needs nothing of its own. */
export function limitRequests(app: FastifyInstance, context: ServerContext): void {
  app.addHook("onRequest", async (request) => {
    throwIfRefused(await laneOf(context, request).pace.turn(clientAddressOf(request)));
    if (request.socket.destroyed) throw new Refused(HUNG_UP);
  });

  // Cookies have been read by now.
  app.addHook("preParsing", async (request) => {
    const { allowance } = laneOf(context, request);
    const refusal = allowance?.take(clientAddressOf(request));
    if (!refusal) return;
    // Someone else's loop at the same address is not held against a player.
    const player = await callerOf(context, request);
    throwIfRefused(player ? allowance?.take(player.id) : refusal);
  });

  // The work of a request grows with the size of what it reads and writes.
  app.addHook("onResponse", async (request, reply) => {
    const { pace, bytesPerTurn } = laneOf(context, request);
    const received = request.body === undefined ? 0 : Number(request.headers["content-length"] ?? 0);
    const sent = Number(reply.getHeader("content-length") ?? 0);
    pace.spend(clientAddressOf(request), Math.floor((received + sent) / bytesPerTurn));
  });
}

/** Each kind of request waits in a line of its own, so that a loop on one does not hold up the others at its address. */
function laneOf({ limits: { lanes } }: ServerContext, { method, routeOptions }: FastifyRequest): Lane {
  if (COSTLY.has(routeOptions.url ?? "")) return lanes.costly;
  const id = routeOptions.config.operation?.id;
  if (id === undefined || id === "getPicture") return lanes.files;
  if (id === "callFromWorld") return lanes.inworld;
  return PLAY_READS.has(id) || (method !== "GET" && method !== "HEAD") ? lanes.play : lanes.reads;
}
