import { extname } from "node:path";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Kit } from "../../inworld/kit/kit.ts";
import { allowingLine } from "../../inworld/kit/reach.ts";
import { kitAnswer } from "../../protocol/schemas/service.ts";
import type { ServerContext } from "../context.ts";
import { NO_SUCH_ADDRESS, Refused, refuse } from "../http/refusals.ts";
import type { AddRoute } from "../http/route.ts";
import { AnswerCache } from "../limits/answer-cache.ts";

const ZIP = "peril-dice-kit.zip";
const KITS_KEPT = 2;
const TEXT = "text/plain; charset=utf-8";
const TYPES: Record<string, string> = { ".lsl": TEXT, ".txt": TEXT, ".png": "image/png", ".zip": "application/zip" };

export function kitRoutes(add: AddRoute, { settings, limits }: ServerContext): void {
  // Making a kit blocks the event loop for a moment, and nearly everyone asks for the same one.
  const kits = new AnswerCache<Kit>(KITS_KEPT);

  async function kitFor(request: FastifyRequest): Promise<{ server: URL; kit: Kit }> {
    const server = settings.publicUrl ?? originOf(request);
    const kit = await kits.get(server.href, async () => {
      const { makeKit, zipOf } = await import("../../inworld/kit/kit.ts");
      const files = await makeKit(server);
      return files.set(ZIP, zipOf(files));
    });
    return { server, kit };
  }

  add("GET /api/kit", "getKit", "The kit's scripts", {
    identity: "none",
    limit: limits.kitDownloads,
    answer: kitAnswer,
    async handle({ request }) {
      const { server, kit } = await kitFor(request);
      const texts = [...kit].filter(([name]) => TYPES[extname(name)] === TEXT);
      return {
        server: server.href,
        allowingLine: allowingLine(server),
        texts: Object.fromEntries(texts.map(([name, content]) => [name, content.toString()])),
      };
    },
  });

  add("GET /api/kit/:file", "getKitFile", "One of the kit's files", {
    identity: "none",
    limit: limits.kitDownloads,
    params: z.object({ file: z.string() }),
    answer: { types: ["text/plain", "image/png", "application/zip"] },
    async handle({ params: { file }, request, reply }) {
      const content = (await kitFor(request)).kit.get(file);
      if (!content) throw new Refused(NO_SUCH_ADDRESS);
      reply.header("content-disposition", `attachment; filename="${file}"`);
      reply.type(TYPES[extname(file)] ?? "application/octet-stream");
      return content;
    },
  });
}

function originOf({ protocol, host }: FastifyRequest): URL {
  const address = `${protocol}://${host}`;
  if (/^https?:\/\/./.test(address) && URL.canParse(address)) return new URL(new URL(address).origin);
  throw new Refused(refuse("invalid", "own_address_unknown"));
}
