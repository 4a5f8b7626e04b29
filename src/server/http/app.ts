import type { IncomingMessage } from "node:http";
import fastifyCookie from "@fastify/cookie";
import fastifyHelmet from "@fastify/helmet";
import Fastify, { type FastifyInstance } from "fastify";
import type { ZodType } from "zod";
import { MAX_COMMAND_BYTES } from "../../protocol/limits.ts";
import { SECOND_LIFE_PICTURES } from "../../protocol/pictures.ts";
import { refusalOfInput } from "../../protocol/schemas/commands.ts";
import type { ServerContext, Settings } from "../context.ts";
import { refuseCrossSiteWrites } from "../identity.ts";
import { guessRefusal } from "../limits/guessing.ts";
import { loggerOptions } from "../monitoring/logging.ts";
import { refuseUnlessOperator } from "../operator-session.ts";
import { CLUB_ROUTES } from "../routes/clubs/index.ts";
import { historyRoutes } from "../routes/history.ts";
import { inworldRoutes } from "../routes/inworld.ts";
import { kitRoutes } from "../routes/kit.ts";
import { leaderboardRoutes } from "../routes/leaderboard.ts";
import { linkRoutes } from "../routes/links.ts";
import { acceptWebSockets, liveRoutes } from "../routes/live.ts";
import { newcomerRoutes } from "../routes/newcomers.ts";
import { nightRoutes } from "../routes/nights.ts";
import { operatorActionRoutes } from "../routes/operator/actions.ts";
import { operatorListRoutes } from "../routes/operator/lists.ts";
import { operatorLinkRoutes, operatorSessionRoutes } from "../routes/operator/session.ts";
import { pageRoutes } from "../routes/pages.ts";
import { pictureRoutes } from "../routes/pictures.ts";
import { playerRoutes } from "../routes/players.ts";
import { reportRoutes } from "../routes/reports.ts";
import { serviceRoutes } from "../routes/service.ts";
import { sessionRoutes } from "../routes/sessions.ts";
import { tableRoutes } from "../routes/tables.ts";
import { answerError, NOT_JSON, Refused, throwIfRefused } from "./refusals.ts";
import { routeAdder } from "./route.ts";

/** By their tag in the OpenAPI document. */
const ROUTES = {
  Players: [playerRoutes, pictureRoutes, linkRoutes, sessionRoutes, operatorLinkRoutes],
  Tables: [tableRoutes, liveRoutes, newcomerRoutes, reportRoutes],
  History: [historyRoutes],
  Leaderboards: [leaderboardRoutes],
  Clubs: CLUB_ROUTES,
  Nights: [nightRoutes],
  "In-world": [inworldRoutes, kitRoutes],
  Operator: [operatorSessionRoutes, operatorListRoutes, operatorActionRoutes],
  Service: [serviceRoutes],
};

export function createApp(settings: Settings): FastifyInstance {
  return Fastify({
    logger: loggerOptions(),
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
  });
}

export async function addRoutes(app: FastifyInstance, context: ServerContext): Promise<void> {
  setParsersAndErrors(app);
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
    refuseCrossSiteWrites(context.settings, request);
    await refuseUnlessOperator(context, request);
    if (!request.routeOptions.config.countsOwnGuesses) throwIfRefused(await guessRefusal(context, request));
  });
  await acceptWebSockets(app);
  await pageRoutes(app, context);

  app.addHook("onRoute", ({ url, config }) => {
    if (!config?.operation) throw new Error(`${url} has no description. Declare it with AddRoute.`);
  });
  for (const [tag, groups] of Object.entries(ROUTES)) {
    for (const group of groups) group(routeAdder(app, context, tag), context);
  }
}

const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  imgSrc: ["'self'", "data:", "blob:", SECOND_LIFE_PICTURES],
  baseUri: ["'self'"],
  formAction: ["'self'"],
  frameAncestors: ["'self'"],
  objectSrc: ["'none'"],
};

function setParsersAndErrors(app: FastifyInstance): void {
  // The route decides how a body is read, whatever its stated type, so that a bare `curl -d` works.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (request, body, done) => {
    if (request.routeOptions.config.operation?.takes) return done(null, body);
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
}

/** A proxy may pass the sub-path on or strip it. Both work. */
function withoutSubPath({ url = "/" }: IncomingMessage, subPath: string): string {
  if (url.startsWith(subPath)) return url.slice(subPath.length - 1);
  return `${url}/` === subPath ? "/" : url;
}
