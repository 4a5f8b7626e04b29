import { z } from "zod";
import { refuse } from "../../game/refusal.ts";
import { DEVICE_LINK_MINUTES, type LinkPreview, type MyLinks } from "../../protocol/links.ts";
import type { DeadLink } from "../../store/links.ts";
import { playerOf, remember, rememberAvatar } from "../identity.ts";
import { chargeCommand, chargedPlayerOf } from "../profile.ts";
import { Refused } from "../refusals.ts";
import { type App, tableFor, type Venue } from "../venue.ts";

const WHY_DEAD: Record<DeadLink, string> = {
  spent: "This link has already been used, and it works only once. Make a new one where you got this one.",
  expired: `This link has expired: it lasts ${DEVICE_LINK_MINUTES} minutes. Make a new one where you got this one.`,
  unknown: "This link is not known here. It may be old, cut short, or replaced by a newer recovery link.",
};

export function linkRoutes(app: App, venue: Venue): void {
  const { links } = venue.store;

  app.get("/api/me/links", async (request): Promise<MyLinks> => {
    return { recovery: await links.hasRecovery((await playerOf(venue, request)).id) };
  });

  const wanted = z.object({ kind: z.enum(["device", "recovery"]) });
  app.post("/api/me/links", { schema: { body: wanted } }, async (request, reply) => {
    const player = await chargedPlayerOf(venue, request);
    return reply.code(201).send(await links.create(player.id, request.body.kind));
  });

  // The secret travels in a body, since addresses are logged.
  const withSecret = { schema: { body: z.object({ secret: z.string() }) } };
  app.post("/api/links/preview", withSecret, async (request): Promise<LinkPreview> => {
    const { kind, player, homeTable } = alive(await links.find(request.body.secret));
    if (homeTable === null) return { kind, player };
    const { code, name } = (await tableFor(venue, { params: { code: homeTable } })).state;
    return { kind, player, table: { code, name } };
  });

  app.post("/api/links/claim", withSecret, async (request, reply) => {
    const { secret } = request.body;
    const link = alive(await links.find(secret));
    chargeCommand(venue, link.player.id);
    const player = alive(await links.claim(secret));
    if (link.homeTable !== null) {
      rememberAvatar(venue.settings, reply, player.token, link.homeTable);
      return { ...player, homeTable: link.homeTable };
    }
    remember(venue.settings, reply, player.token);
    return player;
  });
}

function alive<Link extends object>(link: Link | DeadLink): Link {
  if (typeof link === "string") throw new Refused(refuse("not_found", WHY_DEAD[link]));
  return link;
}
