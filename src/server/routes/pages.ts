import { readFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyReply } from "fastify";
import type { App, ServerContext } from "../context.ts";
import { guessRefusal } from "../limits/guessing.ts";
import { tableParams } from "./parameters.ts";

export async function pageRoutes(app: App, context: ServerContext): Promise<void> {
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
    app.get(path, { schema: { hide: true } }, (_request, reply) => sendPage(reply, 200));
  }
  for (const path of ["/t/:code", "/t/:code/board", "/t/:code/games/:number"]) {
    app.get(
      path,
      { schema: { hide: true, params: tableParams }, config: { countsOwnGuesses: true } },
      async (request, reply) => {
        // Still the page: its own requests can carry a seated player's cookie where a followed link does not.
        if (await guessRefusal(context, request)) return sendPage(reply, 429);
        return sendPage(reply, (await context.tables.open(request.params.code)) ? 200 : 404);
      },
    );
  }
}
