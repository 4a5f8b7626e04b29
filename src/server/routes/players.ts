import { z } from "zod";
import { nameSchema } from "../../protocol/schemas/commands.ts";
import type { Me, MeAtTable } from "../../protocol/schemas/players.ts";
import { type App, type ServerContext, tableFor } from "../context.ts";
import { callerOf, forgetAvatar, remember, renewCookie, whoIsAtTable } from "../identity.ts";
import { changeProfile } from "../profile.ts";
import { linkRoutes } from "./links.ts";
import { tableParams } from "./parameters.ts";
import { pictureRoutes } from "./pictures.ts";

export function playerRoutes(app: App, context: ServerContext): void {
  const { players } = context.store;

  const withName = { schema: { body: z.object({ name: nameSchema }) } };
  app.post("/api/players", withName, async (request, reply) => {
    const player = await players.create(request.body.name);
    remember(context.settings, reply, player.token);
    return reply.code(201).send(player);
  });

  app.get("/api/me", async (request, reply): Promise<Me> => {
    const player = await callerOf(context, request);
    if (!player) return { player: null, tables: [] };
    renewCookie(context.settings, reply);
    return { player, tables: await players.tablesOf(player.id) };
  });

  const atTable = { schema: { params: tableParams } };
  app.get("/api/tables/:code/me", atTable, async (request, reply): Promise<MeAtTable> => {
    const who = await whoIsAtTable(context, request);
    if (who.player) renewCookie(context.settings, reply);
    return who;
  });

  app.delete("/api/tables/:code/me", atTable, async (request, reply) => {
    forgetAvatar(context.settings, reply, (await tableFor(context, request)).state.code);
    return { forgotten: true };
  });

  app.patch("/api/me", withName, async (request) => {
    const { name } = request.body;
    return changeProfile(context, request, ({ id }) => players.rename(id, name).then(() => ({ name })));
  });

  pictureRoutes(app, context);
  linkRoutes(app, context);
}
