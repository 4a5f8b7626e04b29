import { z } from "zod";
import type { Me } from "../../protocol/answers.ts";
import { nameSchema } from "../../protocol/schemas.ts";
import { callerOf, remember, renewCookie } from "../identity.ts";
import type { App, Venue } from "../venue.ts";

export function playerRoutes(app: App, venue: Venue): void {
  const { players } = venue.store;

  app.post("/api/players", { schema: { body: z.object({ name: nameSchema }) } }, async (request, reply) => {
    const player = await players.create(request.body.name);
    remember(venue.settings, reply, player.token);
    return reply.code(201).send(player);
  });

  app.get("/api/me", async (request, reply): Promise<Me> => {
    const player = await callerOf(venue, request);
    if (!player) return { player: null, tables: [] };
    renewCookie(venue.settings, reply);
    return { player, tables: await players.tablesOf(player.id) };
  });
}
