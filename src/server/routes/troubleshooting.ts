import type { FastifyRequest } from "fastify";
import { refuse } from "../../game/refusal.ts";
import { isHost } from "../../game/seats.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import { type App, type ServerContext, type TableRequest, tableFor } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import { playerOf } from "../identity.ts";
import { tableParams } from "./parameters.ts";

const RECENT_EVENTS = 50;

export function troubleshootingRoutes(app: App, context: ServerContext): void {
  async function hostedTable(request: FastifyRequest & TableRequest): Promise<LiveTable> {
    const table = await tableFor(context, request);
    if (!isHost(table.state, (await playerOf(context, request)).id)) throw new Refused(explain(refuse("hosts_only")));
    return table;
  }

  // Safe to pass on: neither the state nor the log ever holds a token or an unpublished seed.
  app.get("/api/tables/:code/debug", { schema: { params: tableParams } }, async (request) => {
    const { state } = await hostedTable(request);
    const recentEvents = await context.store.logs.events(state.code, state.seq - RECENT_EVENTS, state.seq);
    return { now: Date.now(), state, recentEvents };
  });

  app.get("/api/tables/:code/memory", { schema: { params: tableParams } }, async (request) =>
    context.tables.memoryStats(await hostedTable(request)),
  );
}
