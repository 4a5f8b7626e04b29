import { z } from "zod";
import { refuseAtClub } from "../../../clubs/club-refusals.ts";
import { type ClubStandings, clubStandings, pastSeasons } from "../../../protocol/schemas/clubs.ts";
import type { Club } from "../../../store/club/clubs.ts";
import { ALL_TIME } from "../../../store/club/standings-queries.ts";
import type { ServerContext } from "../../context.ts";
import { Refused } from "../../http/refusals.ts";
import { type AddRoute, counter } from "../../http/route.ts";
import { chargeTurns } from "../../limits/limits.ts";
import { workerOf } from "../worker-jobs.ts";
import { clubIn } from "./club-for.ts";

const ROWS_A_PAGE = 100;
/** Passing over so many rows of the index takes about as long as any other read. */
const ROWS_PASSED_A_TURN = 2000;
/** So that an offset far past the end costs no more than the longest standings would. */
const MOST_TURNS = 100;

const offset = counter.default(0);
const season = z
  .union([z.literal(["all", ""]), counter.min(1)], "expected a season's number, or all")
  .optional()
  .describe("A season's number, or `all`. The one under way by default.");

export function standingsRoutes(add: AddRoute, context: ServerContext): void {
  const { store, limits } = context;
  const { worker, inTurn } = workerOf(context);

  add("GET /api/clubs/:code/standings", "getClubStandings", "A season's standings, or those of all time", {
    identity: "none",
    query: z.object({ season, offset }),
    answer: clubStandings,
    async handle({ query, request }) {
      const club = await clubIn(context, request);
      const season = seasonOf(club, query.season);
      chargeTurns(limits.lanes.reads, request, Math.min(MOST_TURNS, Math.floor(query.offset / ROWS_PASSED_A_TURN)));
      return { season, ...(await store.clubs.standings.page(club.code, numberOf(season), query.offset, ROWS_A_PAGE)) };
    },
  });

  add("GET /api/clubs/:code/standings.csv", "exportClubStandings", "The standings as a file", {
    identity: "none",
    limit: limits.exports,
    query: z.object({ season }),
    answer: { types: ["text/csv"] },
    async handle({ query, request, reply }) {
      const club = await clubIn(context, request);
      const season = seasonOf(club, query.season);
      const file = await inTurn(reply, () =>
        worker.run({ kind: "standings", code: club.code, season: numberOf(season) }),
      );
      const name = `peril-dice-${club.code}-${season === "all" ? "all-time" : `season-${season}`}.csv`;
      reply.type("text/csv; charset=utf-8").header("content-disposition", `attachment; filename="${name}"`);
      return file;
    },
  });

  add("GET /api/clubs/:code/seasons", "listSeasons", "The seasons that are over, newest first, with their champions", {
    identity: "none",
    query: z.object({ offset }),
    answer: pastSeasons,
    async handle({ query, request }) {
      return store.clubs.seasons.past((await clubIn(context, request)).code, query.offset, ROWS_A_PAGE);
    },
  });
}

function seasonOf(club: Club, asked: z.infer<typeof season>): ClubStandings["season"] {
  if (typeof asked === "number" && asked > club.season.number) {
    throw new Refused(refuseAtClub("not_found", "no_such_season", { season: asked }));
  }
  return asked || club.season.number;
}

function numberOf(season: ClubStandings["season"]): number {
  return season === "all" ? ALL_TIME : season;
}
