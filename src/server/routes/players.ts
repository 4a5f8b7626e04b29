import { z } from "zod";
import type { Me } from "../../protocol/answers.ts";
import type { MeAtTable } from "../../protocol/links.ts";
import { nameSchema } from "../../protocol/schemas.ts";
import { callerOf, forgetAvatar, remember, renewCookie, whoIsAtTable } from "../identity.ts";
import { chargedPlayerOf, showProfile } from "../profile.ts";
import { type App, tableFor, type Venue } from "../venue.ts";
import { linkRoutes } from "./links.ts";
import { tableParams } from "./parameters.ts";
import { pictureRoutes } from "./pictures.ts";

export function playerRoutes(app: App, venue: Venue): void {
  const { players } = venue.store;

  const withName = { schema: { body: z.object({ name: nameSchema }) } };
  app.post("/api/players", withName, async (request, reply) => {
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

  const atTable = { schema: { params: tableParams } };
  app.get("/api/tables/:code/me", atTable, async (request, reply): Promise<MeAtTable> => {
    const who = await whoIsAtTable(venue, request);
    if (who.player) renewCookie(venue.settings, reply);
    return who;
  });

  app.delete("/api/tables/:code/me", atTable, async (request, reply) => {
    forgetAvatar(venue.settings, reply, (await tableFor(venue, request)).state.code);
    return { forgotten: true };
  });

  app.patch("/api/me", withName, async (request) => {
    const player = await chargedPlayerOf(venue, request);
    const { name } = request.body;
    await players.rename(player.id, name);
    return showProfile(venue, { ...player, name });
  });

  pictureRoutes(app, venue);
  linkRoutes(app, venue);
}
