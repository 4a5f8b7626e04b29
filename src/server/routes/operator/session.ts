import { z } from "zod";
import { text, whole } from "../../../protocol/schemas/view.ts";
import { refuseModeration } from "../../../tables/moderation-refusals.ts";
import { clientAddressOf } from "../../addresses.ts";
import type { ServerContext } from "../../context.ts";
import { Refused } from "../../http/refusals.ts";
import type { AddRoute } from "../../http/route.ts";
import { OPERATOR_COOKIE, operatorCookieOptions, operatorTokenIn } from "../../operator-session.ts";

export function operatorLinkRoutes(add: AddRoute, { settings, store, limits }: ServerContext): void {
  const { keys, actions } = store.moderation;

  add("POST /api/links/operator", "claimOperatorLink", "Sign in with a link from `peril-dice operator`", {
    identity: "none",
    storesNoRow: true,
    // The secret travels in a body, since addresses are logged.
    body: z.object({ secret: z.string() }),
    answer: z.object({ token: text }),
    async handle({ body, request, reply }) {
      const address = clientAddressOf(request);
      if (limits.wrongLinks.isSpent(address)) throw new Refused(limits.wrongLinks.refusal);
      const token = await keys.claim(body.secret);
      if (!token) {
        limits.wrongLinks.take(address);
        throw new Refused(refuseModeration("not_found", "operator_link_invalid"));
      }
      await actions.add("signed_in");
      reply.setCookie(OPERATOR_COOKIE, token, operatorCookieOptions(settings, reply));
      return { token };
    },
  });
}

export function operatorSessionRoutes(add: AddRoute, { settings, store }: ServerContext): void {
  const { keys, reports } = store.moderation;

  add("GET /api/operator/session", "getOperatorSession", "Check my session, and count the waiting reports", {
    identity: "none",
    answer: z.object({ reports: whole }),
    handle: async () => ({ reports: await reports.count() }),
  });

  add("DELETE /api/operator/session", "endOperatorSession", "Sign out of the console", {
    identity: "none",
    answer: z.object({ signedOut: z.literal(true) }),
    async handle({ request, reply }) {
      await keys.endSession(operatorTokenIn(settings, request));
      reply.clearCookie(OPERATOR_COOKIE, operatorCookieOptions(settings, reply));
      return { signedOut: true } as const;
    },
  });
}
