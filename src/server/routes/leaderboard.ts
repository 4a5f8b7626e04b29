import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { refuse } from "../../game/refusal.ts";
import { writeCsv } from "../../leaderboard/files/csv.ts";
import { writeJson } from "../../leaderboard/files/json.ts";
import { readLeaderboard } from "../../leaderboard/files/read.ts";
import { exportedRowSchema } from "../../leaderboard/files/row.ts";
import { LeaderboardTransfers } from "../../leaderboard/transfers.ts";
import { MAX_IMPORT_BYTES } from "../../protocol/limits.ts";
import { playerIdSchema } from "../../protocol/schemas/commands.ts";
import { importAnswer, leaderboardPage } from "../../protocol/schemas/leaderboards.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import { type ServerContext, tableCodeOf, tableFor } from "../context.ts";
import { throwIfRefused, unlessRefused } from "../http/refusals.ts";
import { type AddRoute, counter, fileBytes } from "../http/route.ts";
import { playerOf } from "../identity.ts";

const EXPORTS = {
  csv: { write: writeCsv, type: "text/csv; charset=utf-8" },
  json: { write: writeJson, type: "application/json; charset=utf-8" },
};

const flag = z.stringbool().default(false);

export function leaderboardRoutes(add: AddRoute, context: ServerContext): void {
  const { limits } = context;
  const { leaderboards } = context.store;

  /** The owner is charged as for a command. */
  async function ownerOnly(request: FastifyRequest): Promise<void> {
    const table = await tableFor(context, tableCodeOf(request));
    const { id } = await playerOf(context, request);
    throwIfRefused(id === table.state.ownerId ? limits.commands.take(id) : explain(refuse("owner_only")));
  }

  add("GET /api/tables/:code/leaderboard", "getLeaderboard", "The leaderboard", {
    identity: "none",
    opensTable: true,
    query: z.object({ offset: counter.default(0), limit: counter.min(1).max(1000).default(100) }),
    answer: leaderboardPage,
    handle: ({ table, query }) => leaderboards.page(table.state.code, query.offset, query.limit),
  });

  add("GET /api/tables/:code/leaderboard/export", "exportLeaderboard", "The leaderboard as a file", {
    identity: "none",
    limit: limits.exports,
    opensTable: true,
    query: z.object({ format: z.enum(["csv", "json"]).default("csv") }),
    answer: { json: z.object({ rows: z.array(exportedRowSchema) }), types: ["text/csv"] },
    async handle({ table, query: { format }, reply }) {
      const rows = await new LeaderboardTransfers(table, leaderboards).export();
      const file = `peril-dice-${table.state.code}.${format}`;
      reply.type(EXPORTS[format].type).header("content-disposition", `attachment; filename="${file}"`);
      return EXPORTS[format].write(rows);
    },
  });

  add("POST /api/tables/:code/leaderboard/import", "importLeaderboard", "For the owner: import old records", {
    identity: "needed",
    limit: limits.imports,
    guard: ownerOnly,
    opensTable: true,
    query: z.object({ preview: flag, bots: flag }),
    takes: ["application/octet-stream"],
    body: fileBytes,
    bodyLimit: MAX_IMPORT_BYTES,
    answer: importAnswer,
    async handle({ table, query: { preview, bots }, body }) {
      const file = unlessRefused(await readLeaderboard(body));
      const records = new LeaderboardTransfers(table, leaderboards);
      return unlessRefused(await (preview ? records.preview(file, bots) : records.import(file, bots)));
    },
  });

  add("POST /api/tables/:code/leaderboard/merge", "mergeRecord", "For the owner: give a player an old record", {
    identity: "needed",
    guard: ownerOnly,
    opensTable: true,
    body: z.object({ importedId: playerIdSchema, playerId: playerIdSchema }),
    answer: z.object({ merged: z.literal(true) }),
    async handle({ table, body }) {
      throwIfRefused(await new LeaderboardTransfers(table, leaderboards).merge(body.importedId, body.playerId));
      return { merged: true } as const;
    },
  });
}
