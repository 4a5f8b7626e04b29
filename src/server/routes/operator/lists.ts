import { z } from "zod";
import { actionsPage, clubsPage, playersPage, reportsPage, tablesPage } from "../../../protocol/schemas/operator.ts";
import { CURSOR } from "../../../store/moderation/paging.ts";
import type { ServerContext } from "../../context.ts";
import type { AddRoute } from "../../http/route.ts";

const paged = z.object({ after: z.string().regex(CURSOR).optional() });
const searched = paged.extend({ search: z.string().trim().max(200).default("") });

export function operatorListRoutes(add: AddRoute, { store }: ServerContext): void {
  const { directory, reports, actions } = store.moderation;

  add("GET /api/operator/players", "listPlayers", "Players, newest first, by id or part of a name", {
    identity: "none",
    query: searched.extend({ only: z.literal("banned").optional() }),
    answer: playersPage,
    handle: ({ query }) => directory.players(query),
  });

  add("GET /api/operator/tables", "listTables", "Tables, newest first, by code, club, owner or part of a name", {
    identity: "none",
    query: searched.extend({ only: z.literal("closed").optional() }),
    answer: tablesPage,
    handle: ({ query }) => directory.tables(query),
  });

  add("GET /api/operator/clubs", "listClubs", "Clubs, newest first, by code, night, owner or part of a name", {
    identity: "none",
    query: searched.extend({ only: z.literal("closed").optional() }),
    answer: clubsPage,
    handle: ({ query }) => directory.clubs(query),
  });

  add("GET /api/operator/reports", "listReports", "The waiting reports, newest first", {
    identity: "none",
    query: paged,
    answer: reportsPage,
    handle: ({ query }) => reports.page(query.after),
  });

  add("GET /api/operator/actions", "listOperatorActions", "What the operator has done, newest first", {
    identity: "none",
    query: paged,
    answer: actionsPage,
    handle: ({ query }) => actions.page(query.after),
  });
}
