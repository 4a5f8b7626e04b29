import type { Command } from "../../game/commands.ts";
import type { People } from "../../game/decide.ts";
import type { StandIns } from "../../game/moderation.ts";
import { pendingIn } from "../../game/seats.ts";
import type { Profile, Table } from "../../game/table.ts";
import { PLAYER_NAMES } from "../../protocol/made-up-names.ts";
import type { Players } from "../../store/identity/players.ts";

export const STAND_INS: StandIns = { hidden: PLAYER_NAMES.hidden, newcomer: PLAYER_NAMES.newcomer };

/** Looks up everyone whose profile the rules may need for this command. */
export async function peopleFor(players: Players, table: Table, sender: Profile, command: Command): Promise<People> {
  // A socket knows its player only as they were when it opened.
  const showsProfile = command.type === "join" || command.type === "queue" || command.type === "update_profile";
  return {
    actor: (showsProfile && (await players.withId(sender.id))) || sender,
    target: "playerId" in command ? await players.withId(command.playerId) : undefined,
    newcomers: command.type === "require_approval" && !command.required ? await newcomersAt(players, table) : [],
    standIns: STAND_INS,
  };
}

/** Who waits to be let in, in order, under their own names. Only hosts may see this. */
export async function newcomersAt(players: Players, table: Table): Promise<Required<Profile>[]> {
  return Promise.all(
    pendingIn(table).map(async ({ id, name }) => (await players.withId(id)) ?? { id, name, picture: null }),
  );
}
