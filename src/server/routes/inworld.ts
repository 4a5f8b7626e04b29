import { z } from "zod";
import type { InworldDeps } from "../../inworld/context.ts";
import { exchange } from "../../inworld/exchange.ts";
import { readCall } from "../../inworld/wire/call.ts";
import { refusalOfInput } from "../../protocol/schemas/commands.ts";
import { clientAddressOf } from "../addresses.ts";
import { baseUrlOf, type ServerContext } from "../context.ts";
import { Refused, throwIfRefused } from "../http/refusals.ts";
import type { AddRoute } from "../http/route.ts";
import { chargeTurns } from "../limits/limits.ts";
import { NEW_TABLE_BYTES, ROW_BYTES } from "../limits/storage-budget.ts";
import { joinClub } from "./clubs/tables.ts";

/** Longer than any real one. It keeps a forged one from filling memory. */
const LONGEST_TOKEN = 64;
/** Opening a table takes three commits. */
const NEW_TABLE_TURNS = 6;

export function inworldRoutes(add: AddRoute, context: ServerContext): void {
  add("POST /api/inworld", "callFromWorld", "One call from an in-world table", {
    identity: "none",
    storesNoRow: true,
    takes: ["text/plain"],
    body: z.preprocess((bytes) => bytes && String(bytes), z.string()),
    bodyLimit: 32 * 1024,
    answer: { types: ["text/plain"] },
    async handle({ body, request, reply }) {
      const call = readCall(body);
      if (!call.success) throw new Refused(refusalOfInput(call.error));
      const { limits } = context;
      const { storage } = limits;
      const address = clientAddressOf(request);
      // Many regions share an address, so a loop is told from the others by its token.
      const caller = `${address} ${call.data.token.slice(0, LONGEST_TOKEN)}`;
      throwIfRefused((await limits.inworldThrottle.turn(caller)) ?? limits.inworldCalls.take(caller));
      const deps: InworldDeps = {
        store: context.store,
        tables: context.tables,
        clubs: context.clubs,
        nights: context.nights,
        baseUrl: baseUrlOf(context.settings, request),
        mayCommand: (playerId) => limits.commands.take(playerId) ?? storage.take(address, ROW_BYTES, playerId),
        mayOpenTable() {
          chargeTurns(limits.lanes.inworld, request, NEW_TABLE_TURNS);
          return limits.newTables.take(address) ?? storage.take(address, NEW_TABLE_BYTES);
        },
        mayAddPlayer: () => limits.newPlayers.take(address) ?? storage.take(address, ROW_BYTES),
        joinClub: (table, invite) => joinClub(context, address, table, invite),
        callsFor: (playerId) => storage.noteAddress(playerId, address),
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
