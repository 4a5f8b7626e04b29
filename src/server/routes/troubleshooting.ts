import type { FastifyRequest } from "fastify";
import { isHost } from "../../game/seats.ts";
import { HOSTS_ONLY } from "../../game/standing.ts";
import type { LiveTable } from "../../tables/live-table.ts";
import { memoryStats } from "../../tables/memory.ts";
import { playerOf } from "../identity.ts";
import { Refused } from "../refusals.ts";
import { type App, type TableRequest, tableFor, type Venue } from "../venue.ts";
import { tableParams } from "./parameters.ts";

const RECENT_EVENTS = 50;

export function troubleshootingRoutes(app: App, venue: Venue): void {
  async function hostedTable(request: FastifyRequest & TableRequest): Promise<LiveTable> {
    const table = await tableFor(venue, request);
    if (!isHost(table.state, (await playerOf(venue, request)).id)) throw new Refused(HOSTS_ONLY);
    return table;
  }

  // Safe to pass on: neither the state nor the log ever holds a token or an unpublished seed.
  app.get("/api/tables/:code/debug", { schema: { params: tableParams } }, async (request) => {
    const { state } = await hostedTable(request);
    const recentEvents = await venue.store.logs.events(state.code, state.seq - RECENT_EVENTS, state.seq);
    return { now: Date.now(), state, recentEvents };
  });

  app.get("/api/tables/:code/memory", { schema: { params: tableParams } }, async (request) =>
    memoryStats(venue.tables, await hostedTable(request)),
  );
}
