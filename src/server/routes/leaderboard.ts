import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { refuse } from "../../game/refusal.ts";
import { writeCsv } from "../../leaderboard/files/csv.ts";
import { writeJson } from "../../leaderboard/files/json.ts";
import { readLeaderboard } from "../../leaderboard/files/read.ts";
import { LeaderboardTransfers } from "../../leaderboard/transfers.ts";
import { MAX_IMPORT_BYTES } from "../../protocol/limits.ts";
import { playerIdSchema } from "../../protocol/schemas/commands.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import { type App, type ServerContext, type TableRequest, tableFor } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import { playerOf } from "../identity.ts";
import { counter, tableParams } from "./parameters.ts";

const EXPORTS = {
  csv: { write: writeCsv, type: "text/csv; charset=utf-8" },
  json: { write: writeJson, type: "application/json; charset=utf-8" },
};

const flag = z.stringbool().default(false);

export function leaderboardRoutes(app: App, context: ServerContext): void {
  async function recordsOf(request: TableRequest): Promise<LeaderboardTransfers> {
    return new LeaderboardTransfers(await tableFor(context, request), context.store.leaderboards);
  }

  /** As an onRequest hook, it runs before any of the body is read. */
  async function ownerOnly(request: FastifyRequest): Promise<void> {
    const table = await tableFor(context, { params: tableParams.parse(request.params) });
    const { id } = await playerOf(context, request);
    const refusal = id === table.state.ownerId ? context.limits.commands.take(id) : explain(refuse("owner_only"));
    if (refusal) throw new Refused(refusal);
  }

  const page = z.object({ offset: counter.default(0), limit: counter.min(1).max(1000).default(100) });
  app.get("/api/tables/:code/leaderboard", { schema: { params: tableParams, querystring: page } }, async (request) => {
    const { code } = (await tableFor(context, request)).state;
    return context.store.leaderboards.page(code, request.query.offset, request.query.limit);
  });

  const exporting = { params: tableParams, querystring: z.object({ format: z.enum(["csv", "json"]).default("csv") }) };
  app.get("/api/tables/:code/leaderboard/export", { schema: exporting }, async (request, reply) => {
    const { format } = request.query;
    const rows = await (await recordsOf(request)).export();
    const file = `peril-dice-${request.params.code.toUpperCase()}.${format}`;
    reply.type(EXPORTS[format].type).header("content-disposition", `attachment; filename="${file}"`);
    return EXPORTS[format].write(rows);
  });

  const merging = { params: tableParams, body: z.object({ importedId: playerIdSchema, playerId: playerIdSchema }) };
  app.post("/api/tables/:code/leaderboard/merge", { schema: merging, onRequest: ownerOnly }, async (request) => {
    const refusal = await (await recordsOf(request)).merge(request.body.importedId, request.body.playerId);
    if (refusal) throw new Refused(refusal);
    return { merged: true };
  });

  // A scope of its own, where a body stays bytes whatever its stated type.
  app.register(async (scope: App) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, done) => done(null, body));
    const schema = { params: tableParams, querystring: z.object({ preview: flag, bots: flag }) };
    const options = { schema, bodyLimit: MAX_IMPORT_BYTES, onRequest: ownerOnly };
    scope.post("/api/tables/:code/leaderboard/import", options, async (request) => {
      const file = await readLeaderboard(request.body instanceof Uint8Array ? request.body : new Uint8Array());
      if ("code" in file) throw new Refused(file);
      const { preview, bots } = request.query;
      const records = await recordsOf(request);
      const answer = await (preview ? records.preview(file, bots) : records.import(file, bots));
      if ("code" in answer) throw new Refused(answer);
      return answer;
    });
  });
}
