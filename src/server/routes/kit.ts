import { extname } from "node:path";
import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Kit } from "../../inworld/kit/kit.ts";
import { allowingLine } from "../../inworld/kit/reach.ts";
import { refuseInWords } from "../../protocol/refusal.ts";
import { addressOf } from "../client-address.ts";
import type { App, ServerContext } from "../context.ts";
import { NOTHING_THERE, Refused } from "../http/refusals.ts";
import { RateLimit } from "../limits/limits.ts";

const ZIP = "peril-dice-kit.zip";
const TEXT = "text/plain; charset=utf-8";
const TYPES: Record<string, string> = { ".lsl": TEXT, ".txt": TEXT, ".png": "image/png", ".zip": "application/zip" };
const DOWNLOADS = { burst: 30, perSecond: 0.5, message: "That is a lot of downloads. Wait a moment." };

export function kitRoutes(app: App, { settings }: ServerContext): void {
  const downloads = new RateLimit(DOWNLOADS, settings.rateLimit);
  // Making a kit holds up every table for a moment, and nearly everyone asks for the same one.
  let latest: { address: string; kit: Kit } | undefined;

  async function kitFor(request: FastifyRequest): Promise<{ server: URL; kit: Kit }> {
    const refusal = downloads.take(addressOf(request));
    if (refusal) throw new Refused(refusal);
    const server = settings.publicUrl ?? askedAt(request);
    if (latest?.address !== server.href) {
      const { makeKit, zipOf } = await import("../../inworld/kit/kit.ts");
      const kit = await makeKit(server);
      latest = { address: server.href, kit: kit.set(ZIP, zipOf(kit)) };
    }
    return { server, kit: latest.kit };
  }

  app.get("/api/kit", { schema: { hide: true } }, async (request) => {
    const { server, kit } = await kitFor(request);
    const texts = [...kit].filter(([name]) => TYPES[extname(name)] === TEXT);
    return {
      server: server.href,
      allowingLine: allowingLine(server),
      texts: Object.fromEntries(texts.map(([name, content]) => [name, content.toString()])),
    };
  });

  const params = z.object({ file: z.string() });
  app.get("/api/kit/:file", { schema: { hide: true, params } }, async (request, reply) => {
    const { file } = request.params;
    const content = (await kitFor(request)).kit.get(file);
    if (!content) throw new Refused(NOTHING_THERE);
    reply.header("content-disposition", `attachment; filename="${file}"`);
    return reply.type(TYPES[extname(file)] ?? "application/octet-stream").send(content);
  });
}

function askedAt({ protocol, host }: FastifyRequest): URL {
  const address = `${protocol}://${host}`;
  if (/^https?:\/\/./.test(address) && URL.canParse(address)) return new URL(new URL(address).origin);
  throw new Refused(refuseInWords("invalid", "The server cannot tell its own address. Start it with --public-url."));
}
