import { resolve } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { z } from "zod";
import { type ServerContext, tableCodeOf } from "../context.ts";
import { type Page, pageHtml } from "../http/page-html.ts";
import { qrSvg } from "../http/qr-svg.ts";
import { NO_SUCH_ADDRESS, Refused } from "../http/refusals.ts";
import { guessRefusal } from "../limits/guessing.ts";

const PAGES = {
  "/": "HomePage",
  "/claim": "ClaimPage",
  "/in-world": "InworldPage",
  "/operator": "OperatorPage",
  "/privacy": "PrivacyPage",
};

const TABLE_PAGES = {
  "/t/:code": "TablePage",
  "/t/:code/board": "BoardPage",
  "/t/:code/games/:number": "ReplayPage",
};

/** A page's address, then anything but letters and digits: the end of the sentence that it was copied from. */
const PUNCTUATED =
  /^\/(t\/[a-z\d]+(?:\/board|\/games\/\d+)?|claim|in-world|operator|privacy|)(?:%[\da-f]{2}|[^a-z\d%?])+(\?.*)?$/i;

const inviteQuery = z.object({
  link: z
    .string()
    .max(200)
    .regex(/^https?:\/\/[!-~]+\/t\/[A-Z\d]+$/),
});

export async function pageRoutes(app: FastifyInstance, context: ServerContext): Promise<void> {
  const { settings } = context;

  // Every file name there holds a hash of its content, so it can be cached for good.
  const assets = { root: resolve(settings.webDirectory, "assets"), prefix: "/assets/", immutable: true, maxAge: "1y" };
  await app.register(fastifyStatic, { ...assets, preCompressed: true, index: false });
  // Installed apps and chat programs keep these addresses, so they hold no hash.
  const appFiles = { root: resolve(settings.webDirectory, "app"), prefix: "/app/", maxAge: "1d" };
  await app.register(fastifyStatic, { ...appFiles, index: false, decorateReply: false });

  async function sendPage(reply: FastifyReply, status: number, page: Page): Promise<FastifyReply> {
    const html = await pageHtml(settings, reply.request, page);
    return reply.code(status).type("text/html; charset=utf-8").send(html);
  }

  function redirectIfPunctuated(reply: FastifyReply): FastifyReply | undefined {
    const { url } = reply.request;
    const [, path, query = ""] = PUNCTUATED.exec(url) ?? [];
    if (path === undefined || url === `/${path}/${query}`) return undefined;
    return reply.redirect((settings.publicUrl?.pathname ?? "/") + path + query);
  }

  for (const [path, component] of Object.entries(PAGES)) {
    app.get(path, (_request, reply) => sendPage(reply, 200, { component }));
  }
  for (const [path, component] of Object.entries(TABLE_PAGES)) {
    app.get(path, { config: { countsOwnGuesses: true } }, async (request, reply) => {
      if (redirectIfPunctuated(reply)) return reply;
      // The page is sent even so: its own requests may carry a seated player's cookie, which a followed link lacks.
      if (await guessRefusal(context, request)) return sendPage(reply, 429, { component });
      const table = await context.tables.open(tableCodeOf(request) ?? "");
      return sendPage(reply, table ? 200 : 404, { component, tableName: table?.state.name });
    });
  }
  // Drawn here, since the encoder would be a tenth of the script that a table's page loads.
  app.get<{ Querystring: z.infer<typeof inviteQuery> }>(
    "/invite.svg",
    { schema: { querystring: inviteQuery } },
    ({ query }, reply) => reply.type("image/svg+xml").header("cache-control", "max-age=86400").send(qrSvg(query.link)),
  );
  app.setNotFoundHandler(async ({ method, url }, reply) => {
    const forPeople = (method === "GET" || method === "HEAD") && !/^\/(api|assets|app)([/?]|$)/.test(url);
    if (!forPeople) throw new Refused(NO_SUCH_ADDRESS);
    return redirectIfPunctuated(reply) ?? sendPage(reply, 404, { component: "NotFoundPage" });
  });
}
