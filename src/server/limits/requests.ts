import type { FastifyInstance, FastifyRequest } from "fastify";
import { clientAddressOf } from "../addresses.ts";
import type { ServerContext } from "../context.ts";
import { Refused, refuse, throwIfRefused } from "../http/refusals.ts";
import { callerOf } from "../identity.ts";
import { chargeTurns, type Lane, type Limits } from "./limits.ts";

/** By route. Any other that reads is in `reads`, and any that writes in `play`. */
const LANES: Record<string, keyof Limits["lanes"]> = {
  "/api/tables/:code": "play",
  "/api/tables/:code/live": "play",
  "/api/tables/:code/me": "play",
  "/api/nights/:code": "nights",
  "/assets/*": "files",
  "/app/*": "files",
  "/api/pictures/:id": "files",
  "/api/inworld": "inworld",
  // Each takes milliseconds to work out.
  "/invite.svg": "costly",
  "/metrics": "costly",
  "/api/openapi.json": "costly",
  "/api/kit": "costly",
  "/api/kit/:file": "costly",
};

const HUNG_UP = refuse("rate_limited", "too_many_waiting");

/** Throttles and counts every request by its address, on every route, so that a new route needs nothing of its own. */
export function limitRequests(app: FastifyInstance, context: ServerContext): void {
  app.addHook("onRequest", async (request) => {
    throwIfRefused(await laneOf(context, request).throttle.turn(clientAddressOf(request)));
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
    const lane = laneOf(context, request);
    const received = request.body === undefined ? 0 : Number(request.headers["content-length"] ?? 0);
    const sent = Number(reply.getHeader("content-length") ?? 0);
    chargeTurns(lane, request, Math.floor((received + sent) / lane.bytesPerTurn));
  });
}

/** Each kind of request waits in a line of its own, so that a loop on one does not hold up the others at its address. */
function laneOf({ limits: { lanes } }: ServerContext, { method, routeOptions }: FastifyRequest): Lane {
  const reading = method === "GET" || method === "HEAD";
  return lanes[LANES[routeOptions.url ?? ""] ?? (reading ? "reads" : "play")];
}
