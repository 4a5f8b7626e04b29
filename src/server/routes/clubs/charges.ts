import type { FastifyRequest } from "fastify";
import type { ClubCommand } from "../../../protocol/schemas/clubs.ts";
import { clientAddressOf } from "../../addresses.ts";
import type { ServerContext } from "../../context.ts";
import { chargeTurns } from "../../limits/limits.ts";
import { ROW_BYTES } from "../../limits/storage-budget.ts";

/** Every host and ban of a club is a fact at each of its tables, so one request may store hundreds. */
function chargeFacts({ limits }: ServerContext, request: FastifyRequest, playerId: string, facts: number): void {
  limits.storage.chargeAt(clientAddressOf(request), facts * ROW_BYTES, playerId);
  chargeTurns(limits.lanes.play, request, facts);
}

/** For a table that has joined or left the club. */
export async function chargeListsOf(
  context: ServerContext,
  request: FastifyRequest,
  playerId: string,
  clubCode: string,
): Promise<void> {
  chargeFacts(context, request, playerId, await context.store.clubs.people.count(clubCode));
}

export async function chargeCommand(
  context: ServerContext,
  request: FastifyRequest,
  playerId: string,
  clubCode: string,
  { type }: ClubCommand,
): Promise<void> {
  if (type === "add_table" || type === "remove_table") return chargeListsOf(context, request, playerId, clubCode);
  if (type !== "ban" && type !== "unban" && type !== "set_cohost") return;
  chargeFacts(context, request, playerId, (await context.store.clubs.tables.codesOf(clubCode)).length);
}
