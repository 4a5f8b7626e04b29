import { z } from "zod";
import { refuse } from "../../game/refusal.ts";
import { recordOf } from "../../records/game-record.ts";
import { Refused } from "../refusals.ts";
import { type App, tableFor, type Venue } from "../venue.ts";
import { counter, tableParams } from "./parameters.ts";

const EVENTS_A_PAGE = 500;

export function historyRoutes(app: App, venue: Venue): void {
  const { logs } = venue.store;

  const since = z.object({ after: counter.default(0) });
  app.get("/api/tables/:code/events", { schema: { params: tableParams, querystring: since } }, async (request) => {
    const { state } = await tableFor(venue, request);
    const through = request.query.after + EVENTS_A_PAGE;
    const events = await logs.events(state.code, request.query.after, through);
    return { events, next: through < state.seq ? through : null };
  });

  const gameParams = tableParams.extend({ number: counter });
  app.get("/api/tables/:code/games/:number", { schema: { params: gameParams } }, async (request) => {
    const { code } = (await tableFor(venue, request)).state;
    const game = await logs.game(code, request.params.number);
    if (!game?.started_seq) throw new Refused(refuse("not_found", "That game has not been played at this table."));
    return recordOf(game.commitment, await logs.events(code, game.started_seq - 1, game.ended_seq ?? undefined));
  });
}
