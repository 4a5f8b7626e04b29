import type { FastifyRequest } from "fastify";
import type { Profile } from "../game/table.ts";
import type { ServerContext } from "./context.ts";
import { Refused } from "./http/refusals.ts";
import { playerOf } from "./identity.ts";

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

export async function changeProfile(
  context: ServerContext,
  request: FastifyRequest,
  save: (player: Required<Profile>) => Promise<Partial<Profile>>,
): Promise<Required<Profile>> {
  const player = await playerOf(context, request);
  const changed = await context.tables.changeProfile(player.id, async () => ({ ...player, ...(await save(player)) }));
  if ("code" in changed) throw new Refused(changed);
  return changed;
}
