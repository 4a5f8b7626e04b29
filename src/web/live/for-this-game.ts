import type { Command, CommandType } from "../../game/commands.ts";
import type { TableView } from "../../protocol/view.ts";

/** What these do depends on the game that they meet. Moves name their own round, and a table's settings need no game. */
const BELONG_TO_A_GAME: CommandType[] = ["kick", "reset", "add_bot", "set_rules", "lock", "restart_clocks", "leave"];

/**
 * Ties a command to the game on show, so that it is refused as stale if it arrives in another. A lobby has the number
 * of the game that follows it, so there it is tied to round 0 as well. Once play has begun, any round will do.
 */
export function forThisGame({ game, phase }: TableView, command: Command): Command {
  if (command.game !== undefined || !BELONG_TO_A_GAME.includes(command.type)) return command;
  return { ...command, game, ...(phase === "lobby" && { round: 0 }) };
}
