import type { CookieSerializeOptions } from "@fastify/cookie";
import type { FastifyReply, FastifyRequest } from "fastify";
import { OPERATOR_SESSION_HOURS } from "../store/moderation/operator-keys.ts";
import { refuseModeration } from "../tables/moderation-refusals.ts";
import type { ServerContext, Settings } from "./context.ts";
import { Refused } from "./http/refusals.ts";
import { cookieOptions, tokensIn } from "./identity.ts";

export const OPERATOR_COOKIE = "peril_operator";

export function isOperatorRoute(url = ""): boolean {
  return url.startsWith("/api/operator/");
}

/** Every request passes through here before its body is read, so no operator's route can leave the check out. */
export async function refuseUnlessOperator({ settings, store }: ServerContext, request: FastifyRequest): Promise<void> {
  if (!isOperatorRoute(request.routeOptions.url)) return;
  if (await store.moderation.keys.isSession(operatorTokenIn(settings, request))) return;
  throw new Refused(refuseModeration("unauthenticated", "operator_only"));
}

export function operatorTokenIn(settings: Settings, request: FastifyRequest): string {
  return tokensIn(settings, request, OPERATOR_COOKIE)[0] ?? "";
}

export function operatorCookieOptions(settings: Settings, reply: FastifyReply): CookieSerializeOptions {
  const options = cookieOptions(settings, reply, "api/operator");
  return { ...options, sameSite: "strict", maxAge: OPERATOR_SESSION_HOURS * 60 * 60 };
}
