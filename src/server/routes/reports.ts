import { z } from "zod";
import type { Table } from "../../game/table.ts";
import { type NewReport, newReport } from "../../protocol/schemas/operator.ts";
import type { Store } from "../../store/store.ts";
import { refuseModeration } from "../../tables/moderation-refusals.ts";
import type { ServerContext } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import type { AddRoute } from "../http/route.ts";
import { clubFor } from "./clubs/club-for.ts";

const reported = z.object({ reported: z.literal(true) });

export function reportRoutes(add: AddRoute, context: ServerContext): void {
  const { store, limits } = context;

  add("POST /api/tables/:code/reports", "report", "Report a name or a picture to the operator", {
    identity: "none",
    limit: limits.reports,
    opensTable: true,
    body: newReport,
    status: 201,
    answer: reported,
    async handle({ table: { state }, body }) {
      const report = { about: body.about, table_code: state.code, ...(await subjectOf(store, state, body)) };
      return answerTo(await store.moderation.reports.add(report));
    },
  });

  add("POST /api/clubs/:code/reports", "reportClub", "Report a club's name to the operator", {
    identity: "none",
    limit: limits.reports,
    params: z.object({ code: z.string() }),
    status: 201,
    answer: reported,
    async handle({ params }) {
      const club = await clubFor(context, params.code);
      return answerTo(await store.moderation.reports.addClubName(club.code, club.name));
    },
  });
}

function answerTo(stored: boolean): z.infer<typeof reported> {
  if (!stored) throw new Refused(refuseModeration("rate_limited", "reports_full"));
  return { reported: true };
}

/** What the sender sees is kept, so that changing it afterwards hides nothing from the operator. */
async function subjectOf(store: Store, table: Table, report: NewReport): Promise<{ player_id: string; shown: string }> {
  if (report.about === "table_name") return { player_id: table.ownerId, shown: table.name };
  const player = await store.moderation.directory.player(report.playerId);
  if (!player || player.erased) throw new Refused(refuseModeration("not_found", "no_such_player"));
  const people = [...table.seats, ...table.queue, ...table.banned];
  const name = people.find(({ id }) => id === player.id)?.name ?? player.name;
  const picture = table.seats.find(({ id }) => id === player.id)?.picture ?? player.picture;
  const shown = report.about === "name" ? name : picture;
  if (shown === null) throw new Refused(refuseModeration("not_found", "no_picture_to_report"));
  return { player_id: player.id, shown };
}
