import { z } from "zod";
import { refuseAtClub } from "../../../clubs/club-refusals.ts";
import type { Refusal } from "../../../protocol/refusal.ts";
import type { RecordedAction } from "../../../protocol/schemas/operator.ts";
import type { Schema } from "../../../store/database/schema.ts";
import type { Subject } from "../../../store/moderation/operator-actions.ts";
import { parseCode } from "../../../store/random-keys.ts";
import { refuseModeration } from "../../../tables/moderation-refusals.ts";
import type { ServerContext } from "../../context.ts";
import { NO_SUCH_TABLE, Refused } from "../../http/refusals.ts";
import type { AddRoute } from "../../http/route.ts";

const key = z.string().regex(/^[\w-]{1,64}$/);
const done = z.object({ done: z.literal(true) });
const DONE = { done: true } as const;

interface OperatorAction {
  route: Parameters<AddRoute>[0];
  id: string;
  summary: string;
  recordedAs: RecordedAction["action"];
  /** Is given the id of a player, or the code of a table or a club, that exists. */
  run(subject: string): Promise<void>;
}

/** What actions are done to: players, tables or clubs. */
interface SubjectKind {
  /** In the route. It is never `code`, which would count a closed table's code as a wrong guess. */
  param: string;
  column: keyof Subject;
  /** Its id or code as stored, if it exists. */
  find(typed: string): Promise<string | undefined>;
  missing: Refusal;
}

/** An action is recorded before it is done, so that a crash cannot leave one unrecorded. */
export function operatorActionRoutes(add: AddRoute, context: ServerContext): void {
  const { directory, reports, actions } = context.store.moderation;

  function addEach(listed: OperatorAction[], { param, column, find, missing }: SubjectKind): void {
    for (const { route, id, summary, recordedAs, run } of listed) {
      add(route, id, summary, {
        identity: "none",
        params: z.object({ [param]: key }),
        answer: done,
        async handle({ params }) {
          const subject = await find(params[param] ?? "");
          if (subject === undefined) throw new Refused(missing);
          await actions.add(recordedAs, { [column]: subject });
          await run(subject);
          return DONE;
        },
      });
    }
  }

  addEach(playerActions(context), {
    param: "playerId",
    column: "player_id",
    find: async (id) => (await directory.player(id))?.id,
    missing: refuseModeration("not_found", "no_such_player"),
  });
  addEach(tableActions(context), {
    param: "table",
    column: "table_code",
    find: async (typed) => (await directory.table(parseCode(typed) ?? ""))?.code,
    missing: NO_SUCH_TABLE,
  });
  addEach(clubActions(context), {
    param: "club",
    column: "club_code",
    find: async (typed) => (await directory.club(parseCode(typed) ?? ""))?.code,
    missing: refuseAtClub("not_found", "no_such_club"),
  });

  add("DELETE /api/operator/reports/:id", "dismissReport", "Dismiss a report", {
    identity: "none",
    params: z.object({ id: key }),
    answer: done,
    async handle({ params: { id } }) {
      const report = await reports.withId(id);
      if (!report) throw new Refused(refuseModeration("not_found", "no_such_report"));
      await actions.add("report_dismissed", subjectOf(report));
      await reports.remove({ id });
      return DONE;
    },
  });
}

function subjectOf({ about, player_id, table_code, club_code }: Schema["reports"]): Subject {
  if (club_code !== null) return { club_code };
  return about === "table_name" ? { table_code } : { player_id, table_code };
}

function playerActions({ store: { moderation, removals }, tables }: ServerContext): OperatorAction[] {
  async function removeReports(about: "name" | "picture", id: string): Promise<void> {
    for (const player_id of await removals.idsOfPerson(id)) await moderation.reports.remove({ about, player_id });
  }

  return [
    {
      route: "DELETE /api/operator/players/:playerId/name",
      id: "removeNameEverywhere",
      summary: "Replace a player's name everywhere, past games included",
      recordedAs: "name_removed",
      async run(id) {
        await tables.removals.removeName(id);
        await removeReports("name", id);
      },
    },
    {
      route: "DELETE /api/operator/players/:playerId/picture",
      id: "removePictureEverywhere",
      summary: "Remove a player's picture everywhere, past games included",
      recordedAs: "picture_removed",
      async run(id) {
        await tables.removals.removePicture(id);
        await removeReports("picture", id);
      },
    },
    {
      route: "PUT /api/operator/players/:playerId/ban",
      id: "banFromServer",
      summary: "Ban a player from the whole server",
      recordedAs: "banned",
      async run(id) {
        await moderation.setBanned(id, true);
        for (const each of await removals.idsOfPerson(id)) await tables.disconnect("banned", each);
        await tables.removals.unseatEverywhere(id);
      },
    },
    {
      route: "DELETE /api/operator/players/:playerId/ban",
      id: "unbanFromServer",
      summary: "Lift a player's ban",
      recordedAs: "unbanned",
      run: (id) => moderation.setBanned(id, false),
    },
    {
      route: "DELETE /api/operator/players/:playerId",
      id: "erasePlayer",
      summary: "Erase a player",
      recordedAs: "erased",
      run: (id) => tables.removals.erasePlayer(id),
    },
  ];
}

function tableActions({ store: { moderation }, tables }: ServerContext): OperatorAction[] {
  return [
    {
      route: "DELETE /api/operator/tables/:table/name",
      id: "removeTableName",
      summary: "Replace a table's name, past events included",
      recordedAs: "table_name_removed",
      async run(code) {
        await tables.removals.removeTableName(code);
        await moderation.reports.remove({ about: "table_name", table_code: code });
      },
    },
    {
      route: "PUT /api/operator/tables/:table/closure",
      id: "closeTable",
      summary: "Close a table",
      recordedAs: "closed",
      async run(code) {
        await moderation.setClosed(code, true);
        await tables.dropClosedTables();
        await moderation.reports.remove({ about: "table_name", table_code: code });
      },
    },
    {
      route: "DELETE /api/operator/tables/:table/closure",
      id: "reopenTable",
      summary: "Open a closed table again",
      recordedAs: "reopened",
      run: (code) => moderation.setClosed(code, false),
    },
  ];
}

function clubActions({ store: { moderation }, tables, nights }: ServerContext): OperatorAction[] {
  return [
    {
      route: "DELETE /api/operator/clubs/:club/name",
      id: "removeClubName",
      summary: "Replace a club's name",
      recordedAs: "name_removed",
      async run(code) {
        await tables.removals.removeClubName(code);
        await moderation.reports.remove({ club_code: code });
      },
    },
    {
      route: "PUT /api/operator/clubs/:club/closure",
      id: "closeClub",
      summary: "Close a club, and cancel its nights",
      recordedAs: "closed",
      async run(code) {
        await moderation.setClubClosed(code, true);
        await nights.closeClub(code);
        await moderation.reports.remove({ club_code: code });
      },
    },
    {
      route: "DELETE /api/operator/clubs/:club/closure",
      id: "reopenClub",
      summary: "Open a closed club again",
      recordedAs: "reopened",
      run: (code) => moderation.setClubClosed(code, false),
    },
  ];
}
