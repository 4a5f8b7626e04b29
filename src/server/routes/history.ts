import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { TableEvent } from "../../game/events.ts";
import { tableEvent } from "../../protocol/schemas/events.ts";
import { type OddsHistory, oddsHistory, pastGamesPage } from "../../protocol/schemas/past-games.ts";
import { next } from "../../protocol/schemas/view.ts";
import { type GameRecord, recordOf, recordSchema } from "../../records/game-record.ts";
import { oddsHistoryOf } from "../../records/odds-history.ts";
import type { Schema } from "../../store/database/schema.ts";
import type { ServerContext } from "../context.ts";
import { Refused, refuse } from "../http/refusals.ts";
import { type AddRoute, counter } from "../http/route.ts";
import { AnswerCache } from "../limits/answer-cache.ts";
import { chargeTurns } from "../limits/limits.ts";

const EVENTS_A_PAGE = 500;
const GAMES_A_PAGE = 20;
const GAMES_KEPT = 100;
const EVENTS_A_TURN = 20;

type PlayedGame = Schema["games"] & { started_seq: number };

export function historyRoutes(add: AddRoute, { store: { logs, pastGames, rewrites }, limits }: ServerContext): void {
  // Everyone at a table asks for these when a game ends.
  const recentOdds = new AnswerCache<OddsHistory>(GAMES_KEPT);
  const recentRecords = new AnswerCache<GameRecord>(GAMES_KEPT);

  async function playedGame(code: string, number: number): Promise<PlayedGame> {
    const game = await logs.game(code, number);
    if (!game?.started_seq) throw new Refused(refuse("not_found", "no_such_game"));
    return { ...game, started_seq: game.started_seq };
  }

  /** A long game is costly to read even where the answer is short. */
  async function eventsOf(game: PlayedGame, request: FastifyRequest): Promise<TableEvent[]> {
    const events = await rewrites.events(game.table_code, game.started_seq - 1, game.ended_seq ?? undefined);
    chargeTurns(limits.lanes.reads, request, Math.floor(events.length / EVENTS_A_TURN));
    return events;
  }

  add("GET /api/tables/:code/events", "listEvents", "Events, oldest first", {
    identity: "none",
    opensTable: true,
    query: z.object({ after: counter.default(0) }),
    answer: z.object({ events: z.array(tableEvent), next }),
    async handle({ table: { state }, query: { after } }) {
      const through = after + EVENTS_A_PAGE;
      return { events: await rewrites.events(state.code, after, through), next: through < state.seq ? through : null };
    },
  });

  add("GET /api/tables/:code/games", "listGames", "Ended games, newest first", {
    identity: "none",
    opensTable: true,
    query: z.object({ before: counter.optional() }),
    answer: pastGamesPage,
    handle: ({ table: { state }, query }) => pastGames.page(state.code, query.before ?? state.game + 1, GAMES_A_PAGE),
  });

  add("GET /api/tables/:code/games/:number", "getRecord", "A game's record", {
    identity: "none",
    opensTable: true,
    params: z.object({ number: counter }),
    query: z.object({ download: z.string().optional() }),
    answer: recordSchema,
    async handle({ table: { state }, params: { number }, query, request, reply }) {
      const game = await playedGame(state.code, number);
      if (query.download === "1") {
        reply.header("content-disposition", `attachment; filename="peril-dice-${state.code}-game-${number}.json"`);
      }
      // An ended game's record changes only when a name or picture is removed from it.
      const key = [state.code, game.commitment, game.ended_seq ?? state.seq, state.removalSeq].join();
      return recentRecords.get(key, async () => recordOf(game.commitment, await eventsOf(game, request)));
    },
  });

  add("GET /api/tables/:code/games/:number/odds", "getOdds", "How an ended game's odds moved", {
    identity: "none",
    opensTable: true,
    params: z.object({ number: counter }),
    answer: oddsHistory,
    async handle({ table: { state }, params, request }) {
      const game = await playedGame(state.code, params.number);
      if (game.ended_seq === null) throw new Refused(refuse("game_in_progress", "game_not_ended"));
      if (state.oddsHidden) return { points: [] };
      const key = [state.code, game.commitment].join();
      return recentOdds.get(key, async () => oddsHistoryOf(await eventsOf(game, request)));
    },
  });
}
