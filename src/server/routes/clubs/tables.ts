import { z } from "zod";
import { refusalUnlessHost, refusalUnlessOwner } from "../../../clubs/club-commands.ts";
import type { Refusal } from "../../../protocol/refusal.ts";
import { clubInvite } from "../../../protocol/schemas/clubs.ts";
import { tableView } from "../../../protocol/schemas/view.ts";
import type { LiveTable } from "../../../tables/live/live-table.ts";
import { clientAddressOf } from "../../addresses.ts";
import type { ServerContext } from "../../context.ts";
import { throwIfRefused, unlessRefused } from "../../http/refusals.ts";
import type { AddRoute } from "../../http/route.ts";
import { chargeNewTable } from "../../limits/limits.ts";
import { requireOwner } from "../table-roles.ts";
import { newTableRequest } from "../tables.ts";
import { chargeListsOf } from "./charges.ts";
import { clubIn } from "./club-for.ts";

export function clubTableRoutes(add: AddRoute, context: ServerContext): void {
  const { clubs, limits } = context;

  /** Whoever is let through is charged as for a command. */
  function guardByOwner(table: LiveTable, playerId: string): void {
    requireOwner(table, playerId);
    throwIfRefused(limits.commands.take(playerId));
  }

  add("POST /api/clubs/:code/tables", "createClubTable", "For hosts: open a table in the club", {
    identity: "needed",
    body: newTableRequest,
    status: 201,
    answer: tableView,
    async handle({ player, body, request }) {
      const club = await clubIn(context, request);
      throwIfRefused(await refusalUnlessHost(context, club, player.id));
      chargeNewTable(limits, request, player.id);
      const table = unlessRefused(await clubs.openTable(club, body ?? {}));
      await chargeListsOf(context, request, player.id, club.code);
      return table.view();
    },
  });

  add("POST /api/clubs/:code/invites", "createClubInvite", "For the owner: a one-time code that adds a table", {
    identity: "needed",
    status: 201,
    answer: clubInvite,
    async handle({ player, request }) {
      const club = await clubIn(context, request);
      throwIfRefused(refusalUnlessOwner(club, player.id) ?? limits.commands.take(player.id));
      return unlessRefused(await clubs.invite(club));
    },
  });

  add("POST /api/tables/:code/club", "joinClub", "For the table's owner: add it to a club, by a one-time code", {
    identity: "needed",
    opensTable: true,
    body: z.object({ invite: z.string().max(64) }),
    answer: tableView,
    async handle({ table, player, body, request }) {
      guardByOwner(table, player.id);
      throwIfRefused(await joinClub(context, clientAddressOf(request), table, body.invite));
      await chargeListsOf(context, request, player.id, table.state.clubCode ?? "");
      return table.view();
    },
  });

  add("DELETE /api/tables/:code/club", "leaveClub", "For the table's owner: take it out of its club", {
    identity: "needed",
    opensTable: true,
    answer: tableView,
    async handle({ table, player, request }) {
      guardByOwner(table, player.id);
      const { clubCode } = table.state;
      throwIfRefused(await clubs.removeTable(table));
      await chargeListsOf(context, request, player.id, clubCode ?? "");
      return table.view();
    },
  });
}

/** Wrong invites are limited. Each is charged first and given back, or guesses sent together would all be tried. */
export async function joinClub(
  { clubs, limits }: ServerContext,
  address: string,
  table: LiveTable,
  invite: string,
): Promise<Refusal | undefined> {
  const tooMany = limits.wrongInvites.take(address);
  if (tooMany) return tooMany;
  const refusal = await clubs.addTableByInvite(table, invite);
  if (refusal?.reason !== "invite_unknown") limits.wrongInvites.spend(address, -1);
  return refusal;
}
