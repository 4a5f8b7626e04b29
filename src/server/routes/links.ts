import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { DEVICE_LINK_MINUTES } from "../../protocol/links.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { linkKind, linkPreview, myLinks, newLink, profile } from "../../protocol/schemas/players.ts";
import { text } from "../../protocol/schemas/view.ts";
import { issuerOf, type LinkProblem } from "../../store/identity/sign-in-links.ts";
import { clientAddressOf } from "../addresses.ts";
import { type ServerContext, tableFor } from "../context.ts";
import { Refused, refuse, throwIfRefused } from "../http/refusals.ts";
import type { AddRoute } from "../http/route.ts";
import { isIssuerInClub, setAvatarCookie, setClubAvatarCookie, setPlayerCookie } from "../identity.ts";

const LINK_REFUSALS: Record<LinkProblem, Refusal> = {
  spent: refuse("not_found", "link_spent"),
  expired: refuse("not_found", "link_expired", { minutes: DEVICE_LINK_MINUTES }),
  unknown: refuse("not_found", "link_unknown"),
};

/** The secret travels in a body, since addresses are logged. */
const withSecret = z.object({ secret: z.string() });

export function linkRoutes(add: AddRoute, context: ServerContext): void {
  const { settings, limits } = context;
  const { signInLinks } = context.store;

  /** A link that does not work counts as a wrong guess. With no guesses left, none is looked up. */
  async function validLink<Link extends object>(
    request: FastifyRequest,
    lookUp: () => Promise<Link | LinkProblem>,
  ): Promise<Link> {
    const address = clientAddressOf(request);
    if (limits.wrongLinks.isSpent(address)) throw new Refused(limits.wrongLinks.refusal);
    const link = await lookUp();
    if (typeof link !== "string") return link;
    limits.wrongLinks.take(address);
    throw new Refused(LINK_REFUSALS[link]);
  }

  /** For a club's avatar, `homeTable` is the table that gave out the link. */
  function findLink(request: FastifyRequest, secret: string) {
    return validLink(request, async () => {
      const link = await signInLinks.find(secret);
      if (typeof link === "string" || !link.homeClub) return link;
      const homeTable = issuerOf(secret);
      return homeTable && (await isIssuerInClub(context, secret, link.homeClub)) ? { ...link, homeTable } : "unknown";
    });
  }

  add("GET /api/me/links", "getLinks", "Whether I have a recovery link", {
    identity: "needed",
    answer: myLinks,
    handle: async ({ player }) => ({ recovery: await signInLinks.hasRecovery(player.id) }),
  });

  add("POST /api/me/links", "createLink", "Make a sign-in link", {
    identity: "needed",
    body: z.object({ kind: linkKind }),
    status: 201,
    answer: newLink,
    async handle({ player, body }) {
      throwIfRefused(limits.commands.take(player.id));
      return signInLinks.create(player.id, body.kind);
    },
  });

  add("POST /api/links/preview", "previewLink", "Whom a link would sign in", {
    identity: "none",
    body: withSecret,
    answer: linkPreview,
    async handle({ body, request }) {
      const { kind, player, homeTable, homeClub } = await findLink(request, body.secret);
      if (homeTable === null) return { kind, player };
      const { code, name } = (await tableFor(context, homeTable)).state;
      const club = homeClub ? await context.store.clubs.find(homeClub) : undefined;
      return { kind, player, table: { code, name }, club: club && { code: club.code, name: club.name } };
    },
  });

  add("POST /api/links/claim", "claimLink", "Sign in with a link", {
    identity: "none",
    body: withSecret,
    answer: profile.extend({ token: text, homeTable: text.optional(), homeClub: text.optional() }),
    async handle({ body, request, reply }) {
      const link = await findLink(request, body.secret);
      throwIfRefused(limits.commands.take(link.player.id));
      const player = await validLink(request, () => signInLinks.claim(body.secret));
      if (link.homeTable === null) await setPlayerCookie(context, reply, player.token);
      else if (link.homeClub) setClubAvatarCookie(settings, reply, player.token, link.homeClub);
      else setAvatarCookie(settings, reply, player.token, link.homeTable);
      return { ...player, homeTable: link.homeTable ?? undefined, homeClub: link.homeClub ?? undefined };
    },
  });
}
