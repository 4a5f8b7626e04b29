import { z } from "zod";
import { refuse } from "../../game/refusal.ts";
import { readCall } from "../../inworld/call.ts";
import { exchange } from "../../inworld/exchange.ts";
import { problemIn } from "../../protocol/schemas.ts";
import { addressOf } from "../client-address.ts";
import { Refused } from "../refusals.ts";
import type { App, Venue } from "../venue.ts";

const MOST_CALL_BYTES = 32 * 1024;

export function inworldRoutes(app: App, venue: Venue): void {
  app.register(async (scope: App) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body.toString()));

    scope.post("/api/inworld", { bodyLimit: MOST_CALL_BYTES, schema: { body: z.string() } }, async (request, reply) => {
      const call = readCall(request.body);
      if (!call.success) throw new Refused(refuse("invalid", problemIn(call.error)));
      const house = {
        store: venue.store,
        tables: venue.tables,
        baseUrl: venue.settings.publicUrl?.href ?? `${request.protocol}://${request.host}/`,
        mayCommand: (playerId: string) => venue.limits.commands.take(playerId),
        mayOpenTable: () => venue.limits.newTables.take(addressOf(request)),
        mayAddPlayer: () => venue.limits.newPlayers.take(addressOf(request)),
      };
      const answering = async (): Promise<string> => {
        if (call.data.token) await venue.store.leftovers.noteCall(call.data.token);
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
