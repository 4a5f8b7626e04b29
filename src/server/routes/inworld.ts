import { z } from "zod";
import { exchange } from "../../inworld/exchange.ts";
import { readCall } from "../../inworld/wire/call.ts";
import { refusalOfInput } from "../../protocol/schemas/commands.ts";
import { addressOf } from "../client-address.ts";
import type { App, ServerContext } from "../context.ts";
import { Refused } from "../http/refusals.ts";

const MOST_CALL_BYTES = 32 * 1024;

export function inworldRoutes(app: App, context: ServerContext): void {
  app.register(async (scope: App) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body.toString()));

    scope.post("/api/inworld", { bodyLimit: MOST_CALL_BYTES, schema: { body: z.string() } }, async (request, reply) => {
      const call = readCall(request.body);
      if (!call.success) throw new Refused(refusalOfInput(call.error));
      const house = {
        store: context.store,
        tables: context.tables,
        baseUrl: context.settings.publicUrl?.href ?? `${request.protocol}://${request.host}/`,
        mayCommand: (playerId: string) => context.limits.commands.take(playerId),
        mayOpenTable: () => context.limits.newTables.take(addressOf(request)),
        mayAddPlayer: () => context.limits.newPlayers.take(addressOf(request)),
      };
      const answering = async (): Promise<string> => {
        return exchange(house, call.data);
      };
      const answer = await answering().catch((err) => {
        request.log.error({ err }, "An in-world call failed");
        // Second Life throttles a script that gets 5xx replies. One with no end marker makes it back off just the same.
        return "unavailable";
      });
      return reply.type("text/plain; charset=utf-8").send(answer);
    });
  });
}
