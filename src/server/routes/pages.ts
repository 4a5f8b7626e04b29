import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { type ServerContext, tableCodeOf } from "../context.ts";
import { guessRefusal } from "../limits/guessing.ts";

export async function pageRoutes(app: FastifyInstance, context: ServerContext): Promise<void> {
  const { webDirectory, publicUrl } = context.settings;

  // Every file name there holds a hash of its content, so it can be cached for good.
  const assets = { root: resolve(webDirectory, "assets"), prefix: "/assets/", immutable: true, maxAge: "1y" };
  await app.register(fastifyStatic, { ...assets, preCompressed: true, index: false });

  async function sendPage(reply: FastifyReply, status: number): Promise<FastifyReply> {
    const page = await readFile(join(webDirectory, "index.html"), "utf8");
    const based = page.replace('<base href="/"', () => `<base href="${publicUrl?.pathname ?? "/"}"`);
    return reply.code(status).type("text/html; charset=utf-8").send(based);
  }

  for (const path of ["/", "/claim", "/in-world"]) {
    app.get(path, (_request, reply) => sendPage(reply, 200));
  }
  for (const path of ["/t/:code", "/t/:code/board", "/t/:code/games/:number"]) {
    app.get(path, { config: { countsOwnGuesses: true } }, async (request, reply) => {
      // The page is sent even so: its own requests may carry a seated player's cookie, which a followed link lacks.
      if (await guessRefusal(context, request)) return sendPage(reply, 429);
      return sendPage(reply, (await context.tables.open(tableCodeOf(request) ?? "")) ? 200 : 404);
    });
  }
}
