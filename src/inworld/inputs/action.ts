import type { Command } from "../../game/commands.ts";
import type { Profile } from "../../game/table.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import type { CallContext } from "../context.ts";
import type { ScreenPath } from "../dialogs/screens/screen.ts";

/** What an avatar gets back. */
export interface Response {
  message?: string | undefined;
  /** A message with one of the server's own addresses in it, and no player's text. */
  link?: string;
  /** The dialog to open. */
  path?: ScreenPath | undefined;
  /** Their new preference, if the input changed it. */
  wantsDialogs?: boolean;
}

/** What an input asks for. It is run only once the reply can hold the dialog that it would open. */
export interface Action {
  opensDialog?: boolean;
  run(): Promise<Response>;
}

/** The object made the input's id up at random, so it also serves as the player's nonce. */
export function submit(
  { table }: CallContext,
  player: Profile,
  command: Command,
  id: string,
): Promise<Refusal | undefined> {
  const rollsDice = command.type === "start" || command.type === "pick" || command.type === "roll";
  return table.submit(player, rollsDice ? { ...command, id, nonce: id } : { ...command, id });
}
