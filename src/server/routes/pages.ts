import { resolve } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { linkPreviewMessages as text } from "../../messages/en/document.ts";
import { clubLabel } from "../../protocol/text/club-name.ts";
import { isolated, tableLabel } from "../../protocol/text/table-name.ts";
import { parseCode } from "../../store/random-keys.ts";
import { codeIn, type ServerContext } from "../context.ts";
import { type Page, type Preview, pageHtml } from "../http/page-html.ts";
import { qrSvg } from "../http/qr-svg.ts";
import { NO_SUCH_ADDRESS, Refused } from "../http/refusals.ts";
import { pageLanguage } from "../languages.ts";
import { guessRefusal } from "../limits/guessing.ts";

const PAGES = {
  "/": "HomePage",
  "/claim": "ClaimPage",
  "/in-world": "InworldPage",
  "/operator": "OperatorPage",
  "/privacy": "PrivacyPage",
};

/** Those whose address holds a code. One script chooses among the pages of clubs and nights, to keep the first small. */
const CODE_PAGES = {
  "/t/:code": ["TablePage"],
  "/t/:code/board": ["BoardPage"],
  "/t/:code/games/:number": ["ReplayPage"],
  "/c/:code": ["ClubOrNightPage", "ClubPage"],
  "/c/:code/standings": ["ClubOrNightPage", "ClubStandingsPage"],
  "/c/:code/board": ["ClubOrNightPage", "ClubBoardPage"],
  "/n/:code": ["ClubOrNightPage", "NightPage"],
  "/n/:code/board": ["ClubOrNightPage", "NightBoardPage"],
};

/** Any site may frame these, so they must hold no control that acts for anyone. */
const EMBEDDABLE = ["/c/:code/standings", "/c/:code/board", "/n/:code/board"];

/** A sandboxed frame has no origin, so even this server's own files are foreign to it. */
const FOR_ANY_ORIGIN = { "access-control-allow-origin": "*", "cross-origin-resource-policy": "cross-origin" };

/** A page's address, then anything but letters and digits: the end of the sentence that it was copied from. */
const PUNCTUATED =
  /^\/(t\/[a-z\d]+\/games\/\d+|c\/[a-z\d]+\/standings|[tcn]\/[a-z\d]+(?:\/board)?|claim|in-world|operator|privacy|)(?:%[\da-f]{2}|[^a-z\d%?])+(\?.*)?$/i;

const inviteQuery = z.object({
  link: z
    .string()
    .max(200)
    .regex(/^https?:\/\/[!-~]+\/[tcn]\/[A-Z\d]+$/),
});

export async function pageRoutes(app: FastifyInstance, context: ServerContext): Promise<void> {
  const { settings } = context;

  // Every file name there holds a hash of its content, so it can be cached for good.
  const assets = { root: resolve(settings.webDirectory, "assets"), prefix: "/assets/", immutable: true, maxAge: "1y" };
  await app.register(async (files) => {
    files.addHook("onRequest", async (_request, reply) => void reply.headers(FOR_ANY_ORIGIN));
    await files.register(fastifyStatic, { ...assets, preCompressed: true, index: false });
  });
  // Installed apps and chat programs keep these addresses, so they hold no hash.
  const appFiles = { root: resolve(settings.webDirectory, "app"), prefix: "/app/", maxAge: "1d" };
  await app.register(fastifyStatic, { ...appFiles, index: false });

  async function sendPage(reply: FastifyReply, status: number, page: Page): Promise<FastifyReply> {
    const html = await pageHtml(settings, reply.request, page);
    reply.headers({ "content-language": page.language, vary: "accept-language, cookie" });
    return reply.code(status).type("text/html; charset=utf-8").send(html);
  }

  function redirectIfPunctuated(reply: FastifyReply): FastifyReply | undefined {
    const { url } = reply.request;
    const [, path, query = ""] = PUNCTUATED.exec(url) ?? [];
    if (path === undefined || url === `/${path}/${query}`) return undefined;
    return reply.redirect((settings.publicUrl?.pathname ?? "/") + path + query);
  }

  for (const [path, component] of Object.entries(PAGES)) {
    app.get(path, (request, reply) => {
      const language = path === "/operator" ? "en" : pageLanguage(request);
      return sendPage(reply, 200, { components: [component], language });
    });
  }
  for (const [path, components] of Object.entries(CODE_PAGES)) {
    app.get(path, { config: { countsOwnGuesses: true } }, async (request, reply) => {
      if (redirectIfPunctuated(reply)) return reply;
      if (EMBEDDABLE.includes(path)) allowFraming(reply);
      // The page is sent even so: its own requests may carry a seated player's cookie, which a followed link lacks.
      if (await guessRefusal(context, request))
        return sendPage(reply, 429, { components, language: pageLanguage(request) });
      const found = await lookUp(context, request);
      const language = pageLanguage(request, path === "/t/:code/board" ? found?.language : undefined);
      return sendPage(reply, found ? 200 : 404, { components, language, preview: found?.preview });
    });
  }
  // Drawn here, since the encoder would be a tenth of the script that a table's page loads.
  app.get<{ Querystring: z.infer<typeof inviteQuery> }>(
    "/invite.svg",
    { schema: { querystring: inviteQuery } },
    ({ query }, reply) =>
      reply
        .type("image/svg+xml")
        .headers({ ...FOR_ANY_ORIGIN, "cache-control": "max-age=86400" })
        .send(qrSvg(query.link)),
  );
  app.setNotFoundHandler(async (request, reply) => {
    const { method, url } = request;
    const forPeople = (method === "GET" || method === "HEAD") && !/^\/(api|assets|app)([/?]|$)/.test(url);
    if (!forPeople) throw new Refused(NO_SUCH_ADDRESS);
    const page = { components: ["NotFoundPage"], language: pageLanguage(request) };
    return redirectIfPunctuated(reply) ?? sendPage(reply, 404, page);
  });
}

function allowFraming(reply: FastifyReply): void {
  const policy = String(reply.getHeader("content-security-policy")).split(";");
  reply.header("content-security-policy", policy.filter((rule) => !rule.startsWith("frame-ancestors")).join(";"));
  reply.raw.removeHeader("x-frame-options");
}

interface Found {
  preview(): Preview;
  /** A table's own. */
  language?: string;
}

/** Undefined if the address's code names nothing. */
async function lookUp(context: ServerContext, request: FastifyRequest): Promise<Found | undefined> {
  const { kind, code = "" } = codeIn(request) ?? {};
  if (kind === "table") {
    const table = await context.tables.open(code);
    if (!table) return undefined;
    const { name, language } = table.state;
    return { language, preview: () => ({ title: tableLabel(name), description: text.invitation() }) };
  }
  const clubCode = kind === "club" ? parseCode(code) : (await context.nights.open(code))?.state.clubCode;
  const club = clubCode && (await context.store.clubs.find(clubCode));
  if (!club || club.closed) return undefined;
  const label = (): string => isolated(clubLabel(club.name));
  if (kind === "club") return { preview: () => ({ title: label(), description: text.club() }) };
  return { preview: () => ({ title: text.nightTitle({ club: label() }), description: text.night() }) };
}
