import type { FastifyRequest } from "fastify";
import type { Profile } from "../game/table.ts";
import { playerOf } from "./identity.ts";
import { Refused } from "./refusals.ts";
import type { Venue } from "./venue.ts";

/** The caller, who is charged as for a command. */
export async function chargedPlayerOf(venue: Venue, request: FastifyRequest): Promise<Required<Profile>> {
  const player = await playerOf(venue, request);
  chargeCommand(venue, player.id);
  return player;
}

export function chargeCommand(venue: Venue, playerId: string): void {
  const refusal = venue.limits.commands.take(playerId);
  if (refusal) throw new Refused(refusal);
}

/** Shows a changed name or picture at the player's tables. One that they have just left refuses, which is no fault. */
export async function showProfile(venue: Venue, player: Required<Profile>): Promise<Required<Profile>> {
  const codes = await venue.store.players.tablesShowing(player.id);
  await Promise.all(
    codes.map(async (code) => (await venue.tables.open(code))?.submit(player, { type: "update_profile" })),
  );
  return player;
}
