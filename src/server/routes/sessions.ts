import type { FastifyRequest } from "fastify";
import { endedSessions, mySessions } from "../../protocol/schemas/sessions.ts";
import type { ServerContext } from "../context.ts";
import { Refused, throwIfRefused, UNAUTHENTICATED } from "../http/refusals.ts";
import type { AddRoute } from "../http/route.ts";
import { clearPlayerCookies, knownTokens } from "../identity.ts";

export function sessionRoutes(add: AddRoute, context: ServerContext): void {
  const { settings, store, tables, limits } = context;

  /** Another device may have signed this one out since it was identified. */
  async function ownTokens(request: FastifyRequest): Promise<string[]> {
    const tokens = await knownTokens(context, request);
    if (tokens.length === 0) throw new Refused(UNAUTHENTICATED);
    return tokens;
  }

  add("GET /api/me/sessions", "getSessions", "How many other devices are signed in as me", {
    identity: "needed",
    answer: mySessions,
    async handle({ player, request }) {
      return { others: await store.sessions.countOthers(player.id, await ownTokens(request)) };
    },
  });

  add("DELETE /api/me/sessions", "signOutOthers", "Sign out every other device, and revoke my device links", {
    identity: "needed",
    answer: endedSessions,
    async handle({ player, request }) {
      throwIfRefused(limits.commands.take(player.id));
      const tokens = await ownTokens(request);
      const signedOut = await store.sessions.countOthers(player.id, tokens);
      await store.sessions.endOthers(player.id, tokens);
      await tables.disconnect("signed_out", player.id);
      return { signedOut };
    },
  });

  add("DELETE /api/me/session", "signOut", "Sign out this device", {
    identity: "needed",
    answer: endedSessions,
    async handle({ player, request, reply }) {
      const tokens = await ownTokens(request);
      await store.sessions.end(tokens);
      clearPlayerCookies(settings, reply, tokens);
      await tables.disconnect("signed_out", player.id);
      return { signedOut: 1 };
    },
  });
}
