import { z } from "zod";
import type { TableEvent } from "../../game/events.ts";
import { refuseInWords } from "../../protocol/refusal.ts";
import type { OddsHistory } from "../../protocol/schemas/past-games.ts";
import { recordOf } from "../../records/game-record.ts";
import { oddsHistoryOf } from "../../records/odds-history.ts";
import { type App, type ServerContext, tableFor } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import { counter, tableParams } from "./parameters.ts";

const EVENTS_A_PAGE = 500;
const GAMES_A_PAGE = 20;

interface PlayedGame {
  commitment: string;
  ended: boolean;
  events: TableEvent[];
}

export function historyRoutes(app: App, context: ServerContext): void {
  const { logs, pastGames } = context.store;

  const since = z.object({ after: counter.default(0) });
  app.get("/api/tables/:code/events", { schema: { params: tableParams, querystring: since } }, async (request) => {
    const { state } = await tableFor(context, request);
    const through = request.query.after + EVENTS_A_PAGE;
    const events = await logs.events(state.code, request.query.after, through);
    return { events, next: through < state.seq ? through : null };
  });

  const older = z.object({ before: counter.optional() });
  app.get("/api/tables/:code/games", { schema: { params: tableParams, querystring: older } }, async (request) => {
    const { state } = await tableFor(context, request);
    return pastGames.page(state.code, request.query.before ?? state.game + 1, GAMES_A_PAGE);
  });

  async function playedGame(code: string, number: number): Promise<PlayedGame> {
    const game = await logs.game(code, number);
    if (!game?.started_seq)
      throw new Refused(refuseInWords("not_found", "That game has not been played at this table."));
    const events = await logs.events(code, game.started_seq - 1, game.ended_seq ?? undefined);
    return { commitment: game.commitment, ended: game.ended_seq !== null, events };
  }

  const params = tableParams.extend({ number: counter });
  const saving = z.object({ download: z.string().optional() });
  app.get("/api/tables/:code/games/:number", { schema: { params, querystring: saving } }, async (request, reply) => {
    const { code } = (await tableFor(context, request)).state;
    const { number } = request.params;
    const { commitment, events } = await playedGame(code, number);
    if (request.query.download === "1") {
      reply.header("content-disposition", `attachment; filename="peril-dice-${code}-game-${number}.json"`);
    }
    return recordOf(commitment, events);
  });

  app.get("/api/tables/:code/games/:number/odds", { schema: { params } }, async (request): Promise<OddsHistory> => {
    const { code, oddsHidden } = (await tableFor(context, request)).state;
    const { ended, events } = await playedGame(code, request.params.number);
    if (!ended)
      throw new Refused(refuseInWords("game_in_progress", "That game is still being played. Ask when it ends."));
    return oddsHidden ? { points: [] } : oddsHistoryOf(events);
  });
}
