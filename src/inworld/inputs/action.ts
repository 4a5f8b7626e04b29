import type { Command, CommandType } from "../../game/commands.ts";
import type { Profile } from "../../game/table.ts";
import { vendettaNotices } from "../../messages/en/inworld-vendetta.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import type { CallContext } from "../context.ts";
import type { ScreenPath } from "../dialogs/screens/screen.ts";
import { type Words, wordsOf } from "../languages.ts";
import { labelsWithin } from "../wire/fit.ts";

/** What an avatar gets back. */
export interface Response {
  message?: Words | undefined;
  /** A message with one of the server's own addresses in it, and no player's text. */
  link?: Words;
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

const TAKES_A_NONCE = ["start", "pick", "give", "roll"] satisfies CommandType[];

/** The object made the input's id up at random, so it also serves as the player's nonce. */
export function submit(
  { table }: CallContext,
  player: Profile,
  command: Command,
  id: string,
): Promise<Refusal | undefined> {
  const rollsDice = TAKES_A_NONCE.some((type) => type === command.type);
  return table.submit(player, { ...command, id, ...(rollsDice && { nonce: id }) });
}

export function sending(context: CallContext, player: Profile, command: Command, id: string): Action {
  return {
    async run() {
      const refusal = await submit(context, player, command, id);
      return { message: refusal ? wordsOf(refusal) : receiptFor(context, command) };
    },
  };
}

/** Chat leaves votes out, since a ghost can change theirs without end. So the ghost alone is told that it counted. */
export function receiptFor({ table }: CallContext, command: Command): Words | undefined {
  if (command.type !== "haunt") return undefined;
  return () => vendettaNotices.voted({ name: labelsWithin(table.view().players, 100).get(command.targetId) ?? "" });
}
