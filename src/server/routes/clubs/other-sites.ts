import type { FastifyInstance, FastifyRequest } from "fastify";
import { codeIn } from "../../context.ts";

/**
 * Any site may read what is public about a club or a night. Credentials are never allowed and no preflight is answered,
 * so none can act. This goes before the hooks that refuse, so that a refusal can be read too.
 */
export function letOtherSitesRead(app: FastifyInstance): void {
  app.addHook("onRequest", (request, reply, done) => {
    if (isPublicRead(request)) reply.header("access-control-allow-origin", "*");
    done();
  });
}

function isPublicRead(request: FastifyRequest): boolean {
  const { operation } = request.routeOptions.config;
  if (operation?.method !== "GET" || operation.identity === "needed") return false;
  const kind = codeIn(request)?.kind;
  return kind === "club" || kind === "night";
}
