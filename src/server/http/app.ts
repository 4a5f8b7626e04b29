import type { IncomingMessage } from "node:http";
import fastifyCookie from "@fastify/cookie";
import fastifyHelmet from "@fastify/helmet";
import Fastify from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { ZodType } from "zod";
import { MAX_COMMAND_BYTES } from "../../protocol/limits.ts";
import { SECOND_LIFE_PICTURES } from "../../protocol/pictures.ts";
import { refusalOfInput } from "../../protocol/schemas/commands.ts";
import type { App, ServerContext, Settings } from "../context.ts";
import { refuseForeignWrites } from "../identity.ts";
import { throttleGuessing } from "../limits/guessing.ts";
import { quietLogger } from "../monitoring/logging.ts";
import { limitRoutes } from "../route-limits.ts";
import { descriptionRoutes } from "../routes/description.ts";
import { historyRoutes } from "../routes/history.ts";
import { inworldRoutes } from "../routes/inworld.ts";
import { kitRoutes } from "../routes/kit.ts";
import { leaderboardRoutes } from "../routes/leaderboard.ts";
import { liveRoutes } from "../routes/live.ts";
import { pageRoutes } from "../routes/pages.ts";
import { playerRoutes } from "../routes/players.ts";
import { serviceRoutes } from "../routes/service.ts";
import { tableRoutes } from "../routes/tables.ts";
import { troubleshootingRoutes } from "../routes/troubleshooting.ts";
import { answerError, NOT_JSON, NOTHING_THERE, Refused } from "./refusals.ts";

export function createApp(settings: Settings): App {
  return Fastify({
    logger: quietLogger(),
    // These time only the sending of a request, so a waiting request or a socket outlasts them.
    requestTimeout: 60_000,
    http: { headersTimeout: 15_000, connectionsCheckingInterval: 5000 },
    bodyLimit: MAX_COMMAND_BYTES,
    trustProxy: settings.trustProxy ?? false,
    // An over-long table code is still just an unknown one.
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 16 * 1024 },
    rewriteUrl: (request) => withoutSubPath(request, settings.publicUrl?.pathname ?? "/"),
    frameworkErrors: answerError,
    return503OnClosing: false,
  }).withTypeProvider<ZodTypeProvider>();
}

export async function addRoutes(app: App, context: ServerContext): Promise<void> {
  speakJson(app);
  await app.register(fastifyCookie);
  await app.register(fastifyHelmet, {
    // The defaults upgrade every request to https, which blanks the page on a home network.
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    referrerPolicy: { policy: "same-origin" },
  });
  app.addHook("onRequest", async (request, reply) => {
    if (!request.url.startsWith("/assets/")) reply.header("cache-control", "no-store");
    refuseForeignWrites(context.settings, request);
  });
  throttleGuessing(app, context);
  limitRoutes(app, context);

  descriptionRoutes(app, context);
  await liveRoutes(app, context);
  await pageRoutes(app, context);
  for (const routes of [
    playerRoutes,
    tableRoutes,
    historyRoutes,
    leaderboardRoutes,
    troubleshootingRoutes,
    inworldRoutes,
    kitRoutes,
    serviceRoutes,
  ])
    routes(app, context);
}

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ["'self'", "data:", "blob:", SECOND_LIFE_PICTURES],
  baseUri: ["'self'"],
  formAction: ["'self'"],
  frameAncestors: ["'self'"],
  objectSrc: ["'none'"],
};

function speakJson(app: App): void {
  // Whatever its stated type, so that a bare `curl -d` works.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => {
    try {
      done(null, body.length === 0 ? undefined : JSON.parse(body.toString()));
    } catch {
      done(new Refused(NOT_JSON));
    }
  });
  app.setValidatorCompiler<ZodType>(({ schema }) => (data) => {
    const result = schema.safeParse(data);
    return result.success ? { value: result.data } : { error: new Refused(refusalOfInput(result.error)) };
  });
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(() => {
    throw new Refused(NOTHING_THERE);
  });
}

/** A proxy may pass the sub-path on or strip it. Both work. */
function withoutSubPath({ url = "/" }: IncomingMessage, subPath: string): string {
  if (url.startsWith(subPath)) return url.slice(subPath.length - 1);
  return `${url}/` === subPath ? "/" : url;
}
