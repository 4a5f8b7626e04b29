import { z } from "zod";
import { type App, tableFor, type Venue } from "../venue.ts";
import { counter, tableParams } from "./parameters.ts";

export function leaderboardRoutes(app: App, venue: Venue): void {
  const page = z.object({ offset: counter.default(0), limit: counter.min(1).max(1000).default(100) });
  app.get("/api/tables/:code/leaderboard", { schema: { params: tableParams, querystring: page } }, async (request) => {
    const { code } = (await tableFor(venue, request)).state;
    return venue.store.leaderboards.page(code, request.query.offset, request.query.limit);
  });
}
