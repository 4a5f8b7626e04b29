import { z } from "zod";
import { DEVICE_LINK_MINUTES } from "../../protocol/links.ts";
import { refuseInWords } from "../../protocol/refusal.ts";
import type { LinkPreview, MyLinks } from "../../protocol/schemas/players.ts";
import type { LinkProblem } from "../../store/identity/sign-in-links.ts";
import { type App, type ServerContext, tableFor } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import { playerOf, remember, rememberAvatar } from "../identity.ts";
import { chargeCommand, chargedPlayerOf } from "../profile.ts";

const WHY_DEAD: Record<LinkProblem, string> = {
  spent: "This link has already been used, and it works only once. Make a new one where you got this one.",
  expired: `This link has expired: it lasts ${DEVICE_LINK_MINUTES} minutes. Make a new one where you got this one.`,
  unknown: "This link is not known here. It may be old, cut short, or replaced by a newer recovery link.",
};

export function linkRoutes(app: App, context: ServerContext): void {
  const { signInLinks } = context.store;

  app.get("/api/me/links", async (request): Promise<MyLinks> => {
    return { recovery: await signInLinks.hasRecovery((await playerOf(context, request)).id) };
  });

  const wanted = z.object({ kind: z.enum(["device", "recovery"]) });
  app.post("/api/me/links", { schema: { body: wanted } }, async (request, reply) => {
    const player = await chargedPlayerOf(context, request);
    return reply.code(201).send(await signInLinks.create(player.id, request.body.kind));
  });

  // The secret travels in a body, since addresses are logged.
  const withSecret = { schema: { body: z.object({ secret: z.string() }) } };
  app.post("/api/links/preview", withSecret, async (request): Promise<LinkPreview> => {
    const { kind, player, homeTable } = alive(await signInLinks.find(request.body.secret));
    if (homeTable === null) return { kind, player };
    const { code, name } = (await tableFor(context, { params: { code: homeTable } })).state;
    return { kind, player, table: { code, name } };
  });

  app.post("/api/links/claim", withSecret, async (request, reply) => {
    const { secret } = request.body;
    const link = alive(await signInLinks.find(secret));
    chargeCommand(context, link.player.id);
    const player = alive(await signInLinks.claim(secret));
    if (link.homeTable !== null) {
      rememberAvatar(context.settings, reply, player.token, link.homeTable);
      return { ...player, homeTable: link.homeTable };
    }
    remember(context.settings, reply, player.token);
    return player;
  });
}

function alive<Link extends object>(link: Link | LinkProblem): Link {
  if (typeof link === "string") throw new Refused(refuseInWords("not_found", WHY_DEAD[link]));
  return link;
}
