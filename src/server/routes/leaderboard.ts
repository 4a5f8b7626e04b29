import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { exportedRowSchema } from "../../leaderboard/files/row.ts";
import { PageCache } from "../../leaderboard/page-cache.ts";
import { LeaderboardTransfers } from "../../leaderboard/transfers.ts";
import { MAX_IMPORT_BYTES } from "../../protocol/limits.ts";
import { playerIdSchema } from "../../protocol/schemas/commands.ts";
import { importAnswer, knownNames, leaderboardPage } from "../../protocol/schemas/leaderboards.ts";
import { FanOut } from "../../tables/live/fan-out.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import { clientAddressOf } from "../addresses.ts";
import { type ServerContext, tableCodeOf, tableFor } from "../context.ts";
import { throwIfRefused } from "../http/refusals.ts";
import { type AddRoute, counter, fileBytes } from "../http/route.ts";
import { playerOf } from "../identity.ts";
import { requireHost, requireOwner } from "./table-roles.ts";
import { workerOf } from "./worker-jobs.ts";

const TYPES = { csv: "text/csv; charset=utf-8", json: "application/json; charset=utf-8" };

/** Passing over the rows before a page takes time, so a page further down than this is left to the worker. */
const FAR_OFFSET = 1000;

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

/**
 * A whole crowd asks for the leaderboard when a game ends, and commands must get in between. This goes before every
 * other hook, since those cost more than the cached answer does.
 */
export function queueLeaderboardReads(app: FastifyInstance): void {
  const crowd = new FanOut();
  app.addHook("onRequest", (request, _reply, done) => {
    if (request.routeOptions.config.operation?.id === "getLeaderboard") crowd.add(done);
    else done();
  });
}

export function leaderboardRoutes(add: AddRoute, context: ServerContext): void {
  const { limits } = context;
  const { leaderboards } = context.store;
  const { worker, inTurn } = workerOf(context);
  const cache = new PageCache(leaderboards);
  const transfersAt = (table: LiveTable) => new LeaderboardTransfers(table, leaderboards, worker);

  /** Whoever is let through is charged as for a command. */
  async function guardBy(requireRole: typeof requireHost, request: FastifyRequest): Promise<void> {
    const table = await tableFor(context, tableCodeOf(request));
    const { id } = await playerOf(context, request);
    requireRole(table, id);
    throwIfRefused(limits.commands.take(id));
  }

  add("GET /api/tables/:code/leaderboard", "getLeaderboard", "The leaderboard", {
    identity: "none",
    opensTable: true,
    query: z.object({ offset: counter.default(0), limit: counter.min(1).max(1000).default(100) }),
    answer: { json: leaderboardPage, types: [] },
    async handle({ table, query: { offset, limit }, reply }) {
      const page = await (offset < FAR_OFFSET
        ? cache.get(table, offset, limit)
        : inTurn(reply, () => worker.run({ kind: "page", code: table.state.code, offset, limit })));
      reply.type(TYPES.json);
      return page;
    },
  });

  add("GET /api/tables/:code/leaderboard/export", "exportLeaderboard", "The leaderboard as a file", {
    identity: "none",
    limit: limits.exports,
    opensTable: true,
    query: z.object({ format: z.enum(["csv", "json"]).default("csv") }),
    answer: { json: z.object({ rows: z.array(exportedRowSchema) }), types: ["text/csv"] },
    async handle({ table, query: { format }, reply }) {
      const { code } = table.state;
      const file = await inTurn(reply, () => worker.run({ kind: "export", code, format }));
      reply.type(TYPES[format]).header("content-disposition", `attachment; filename="peril-dice-${code}.${format}"`);
      return file;
    },
  });

  add("POST /api/tables/:code/leaderboard/import", "importLeaderboard", "For the owner: import old records", {
    identity: "needed",
    limit: limits.imports,
    storesNoRow: true,
    guard: (request) => guardBy(requireOwner, request),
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
    answer: { json: importAnswer, types: [] },
    async handle({ table, query: { preview, nameColumn, winsColumn, lossesColumn, ...choices }, body, reply }) {
      const file = { bytes: body, columns: { name: nameColumn, wins: winsColumn, losses: lossesColumn }, choices };
      const transfers = transfersAt(table);
      const charge = (bytes: number) => limits.storage.take(clientAddressOf(reply.request), bytes);
      const answer = await inTurn(reply, () => (preview ? transfers.preview(file) : transfers.import(file, charge)));
      reply.type(TYPES.json);
      return answer;
    },
  });

  add("POST /api/tables/:code/leaderboard/merge", "mergeRecord", "For the owner: give a player an old record", {
    identity: "needed",
    guard: (request) => guardBy(requireOwner, request),
    opensTable: true,
    body: z.object({ importedId: playerIdSchema, playerId: playerIdSchema }),
    answer: z.object({ merged: z.literal(true) }),
    async handle({ table, body }) {
      throwIfRefused(await transfersAt(table).merge(body.importedId, body.playerId));
      return { merged: true } as const;
    },
  });

  add("DELETE /api/tables/:code/leaderboard/rows/:playerId", "removeLeaderboardRow", "For hosts: remove one row", {
    identity: "needed",
    guard: (request) => guardBy(requireHost, request),
    opensTable: true,
    params: z.object({ playerId: playerIdSchema }),
    answer: z.object({ removed: z.literal(true) }),
    async handle({ table, params }) {
      throwIfRefused(await transfersAt(table).remove(params.playerId));
      return { removed: true } as const;
    },
  });
}
