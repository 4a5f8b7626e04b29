import { z } from "zod";
import { exchange } from "../../inworld/exchange.ts";
import { readCall } from "../../inworld/wire/call.ts";
import { refusalOfInput } from "../../protocol/schemas/commands.ts";
import { clientAddressOf } from "../addresses.ts";
import type { ServerContext } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import type { AddRoute } from "../http/route.ts";

export function inworldRoutes(add: AddRoute, context: ServerContext): void {
  add("POST /api/inworld", "callFromWorld", "One call from an in-world table", {
    identity: "none",
    takes: ["text/plain"],
    body: z.preprocess((bytes) => bytes && String(bytes), z.string()),
    bodyLimit: 32 * 1024,
    answer: { types: ["text/plain"] },
    async handle({ body, request, reply }) {
      const call = readCall(body);
      if (!call.success) throw new Refused(refusalOfInput(call.error));
      const deps = {
        store: context.store,
        tables: context.tables,
        baseUrl: context.settings.publicUrl?.href ?? `${request.protocol}://${request.host}/`,
        mayCommand: (playerId: string) => context.limits.commands.take(playerId),
        mayOpenTable: () => context.limits.newTables.take(clientAddressOf(request)),
        mayAddPlayer: () => context.limits.newPlayers.take(clientAddressOf(request)),
      };
      reply.type("text/plain; charset=utf-8");
      try {
        return await exchange(deps, call.data);
      } catch (err) {
        request.log.error({ err }, "An in-world call failed");
        // Second Life throttles a script that gets 5xx replies. One with no end marker makes it back off just the same.
        return "unavailable";
      }
    },
  });
}
