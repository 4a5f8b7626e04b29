import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { refuse } from "../../game/refusal.ts";
import { isHost } from "../../game/seats.ts";
import { writeCsv } from "../../leaderboard/files/csv.ts";
import { writeJson } from "../../leaderboard/files/json.ts";
import { readLeaderboard } from "../../leaderboard/files/read.ts";
import { exportedRowSchema } from "../../leaderboard/files/row.ts";
import { LeaderboardTransfers } from "../../leaderboard/transfers.ts";
import { MAX_IMPORT_BYTES } from "../../protocol/limits.ts";
import { playerIdSchema } from "../../protocol/schemas/commands.ts";
import { importAnswer, knownNames, leaderboardPage } from "../../protocol/schemas/leaderboards.ts";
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
const heading = z.string().optional().describe("The heading, or JSON key, of a column that is not found by itself");

const ranges = z
  .string()
  .regex(/^(\d{1,9}(-\d{1,9})?(,\d{1,9}(-\d{1,9})?)*)?$/)
  .default("")
  .describe("The rows to leave out, as indexes into the preview's `rows`: 0,4-7")
  .transform((list) =>
    list
      .split(",")
      .filter(Boolean)
      .map((range) => range.split("-").map(Number))
      .map((ends) => ({ first: Math.min(...ends), last: Math.max(...ends) })),
  );

export function leaderboardRoutes(add: AddRoute, context: ServerContext): void {
  const { limits } = context;
  const { leaderboards } = context.store;

  /** Whoever is let through is charged as for a command. */
  async function admit(request: FastifyRequest, rule: "owner_only" | "hosts_only"): Promise<void> {
    const { state } = await tableFor(context, tableCodeOf(request));
    const { id } = await playerOf(context, request);
    const allowed = rule === "owner_only" ? id === state.ownerId : isHost(state, id);
    throwIfRefused(allowed ? limits.commands.take(id) : explain(refuse(rule)));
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
    guard: (request) => admit(request, "owner_only"),
    opensTable: true,
    query: z.object({
      preview: flag,
      bots: flag,
      known: knownNames.default("replace"),
      skip: ranges,
      nameColumn: heading,
      winsColumn: heading,
      lossesColumn: heading,
    }),
    takes: ["application/octet-stream"],
    body: fileBytes,
    bodyLimit: MAX_IMPORT_BYTES,
    answer: importAnswer,
    async handle({ table, query: { preview, nameColumn, winsColumn, lossesColumn, ...choices }, body }) {
      const chosen = { name: nameColumn, wins: winsColumn, losses: lossesColumn };
      const file = unlessRefused(await readLeaderboard(body, chosen));
      const records = new LeaderboardTransfers(table, leaderboards);
      return unlessRefused(await (preview ? records.preview(file, choices) : records.import(file, choices)));
    },
  });

  add("POST /api/tables/:code/leaderboard/merge", "mergeRecord", "For the owner: give a player an old record", {
    identity: "needed",
    guard: (request) => admit(request, "owner_only"),
    opensTable: true,
    body: z.object({ importedId: playerIdSchema, playerId: playerIdSchema }),
    answer: z.object({ merged: z.literal(true) }),
    async handle({ table, body }) {
      throwIfRefused(await new LeaderboardTransfers(table, leaderboards).merge(body.importedId, body.playerId));
      return { merged: true } as const;
    },
  });

  add("DELETE /api/tables/:code/leaderboard/rows/:playerId", "removeLeaderboardRow", "For hosts: remove one row", {
    identity: "needed",
    guard: (request) => admit(request, "hosts_only"),
    opensTable: true,
    params: z.object({ playerId: playerIdSchema }),
    answer: z.object({ removed: z.literal(true) }),
    async handle({ table, params }) {
      throwIfRefused(await new LeaderboardTransfers(table, leaderboards).remove(params.playerId));
      return { removed: true } as const;
    },
  });
}
