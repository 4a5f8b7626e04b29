import type { FastifyRequest } from "fastify";
import type { Profile } from "../game/table.ts";
import type { ServerContext } from "./context.ts";
import { playerOf } from "./identity.ts";
import { Refused } from "./refusals.ts";

/** The caller, who is charged as for a command. */
export async function chargedPlayerOf(context: ServerContext, request: FastifyRequest): Promise<Required<Profile>> {
  const player = await playerOf(context, request);
  chargeCommand(context, player.id);
  return player;
}

export function chargeCommand(context: ServerContext, playerId: string): void {
  const refusal = context.limits.commands.take(playerId);
  if (refusal) throw new Refused(refusal);
}

/** Shows a changed name or picture at the player's tables. One that they have just left refuses, which is no fault. */
export async function showProfile(context: ServerContext, player: Required<Profile>): Promise<Required<Profile>> {
  const codes = await context.store.players.tablesShowing(player.id);
  await Promise.all(
    codes.map(async (code) => (await context.tables.open(code))?.submit(player, { type: "update_profile" })),
  );
  return player;
}
