import type { FastifyRequest, RouteHandlerMethod } from "fastify";
import { addressOf } from "./client-address.ts";
import type { App, ServerContext } from "./context.ts";
import { Refused } from "./http/refusals.ts";
import { playerOf } from "./identity.ts";
import type { CountLimit, RateLimit } from "./limits/limits.ts";

/** What each route costs the caller's address. It must come before the routes are added. */
export function limitRoutes(app: App, context: ServerContext): void {
  const { limits, store } = context;

  const expensive = new Map([
    ["/api/tables/:code/leaderboard/import", limits.imports],
    ["/api/tables/:code/leaderboard/export", limits.exports],
    ["/api/me/picture", limits.pictureUploads],
    ["/api/tables/:code/me/picture", limits.pictureUploads],
    ["/api/pictures/:id", limits.pictureDownloads],
  ]);
  // Before any of the body is read.
  app.addHook("onRequest", async (request) => {
    const limit = expensive.get(request.routeOptions.url ?? "");
    if (limit && request.method !== "DELETE") charge(limit, request);
  });

  // After validation, so that a request which makes nothing costs nothing.
  app.addHook("preHandler", async (request) => {
    if (request.method !== "POST" || !context.settings.rateLimit) return;
    const { url } = request.routeOptions;
    if (url === "/api/players") charge(limits.newPlayers, request);
    if (url !== "/api/tables" && url !== "/api/practice") return;
    const { id } = await playerOf(context, request);
    if (url === "/api/tables" || !(await store.players.practiceTableOf(id))) charge(limits.newTables, request);
  });

  app.addHook("onRoute", (route) => {
    if (route.url === "/api/tables/:code") route.handler = countingWaits(limits.waiting, route.handler);
  });
}

function charge(limit: RateLimit | CountLimit, request: FastifyRequest): void {
  const refusal = limit.take(addressOf(request));
  if (refusal) throw new Refused(refusal);
}

/** The handler always ends, whereas a pipelined response whose caller has hung up never reports closing. */
function countingWaits(waiting: CountLimit, handler: RouteHandlerMethod): RouteHandlerMethod {
  return async function (request, reply) {
    const { after, wait } = request.query as { after?: number; wait?: number };
    if (after === undefined || !wait) return handler.call(this, request, reply);
    const address = addressOf(request);
    charge(waiting, request);
    try {
      return await handler.call(this, request, reply);
    } finally {
      waiting.release(address);
    }
  };
}
