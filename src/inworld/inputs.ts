import type { Command } from "../game/commands.ts";
import { isHost } from "../game/seats.ts";
import type { Profile } from "../game/table.ts";
import { privateMessages } from "../messages/en/inworld-displays.ts";
import type { Refusal } from "../protocol/refusal.ts";
import { playerFor, setPicture } from "./avatars.ts";
import { type CallContext, MOST_DIALOGS_A_REPLY, viewerFor } from "./context.ts";
import { privateMessageFor } from "./dialogs/private-messages.ts";
import { movePath, seatIn } from "./dialogs/screens/playing.ts";
import type { ScreenPath } from "./dialogs/screens/screen.ts";
import { dialogAt, readAnswer } from "./dialogs/tickets.ts";
import type { Input } from "./wire/call.ts";
import { tell } from "./wire/orders.ts";

/** The most that one input can add to a reply: a message and a dialog, with every character escaped. */
const ROOM_FOR_AN_INPUT = 3000;

/** What an avatar gets back. */
interface Response {
  message?: string | undefined;
  path?: ScreenPath | undefined;
}

/** Takes as many inputs as the reply can answer. The object sends the rest again. */
export async function takeInputs(context: CallContext): Promise<void> {
  const { call, reply, dialogs } = context;
  for (const input of call.inputs) {
    if (dialogs.size >= MOST_DIALOGS_A_REPLY || !reply.hasRoomFor(ROOM_FOR_AN_INPUT)) return;
    if (input) await take(context, input);
    reply.inputsTaken++;
  }
}

async function take(context: CallContext, input: Input): Promise<void> {
  if (input.kind === "picture") return setPicture(context, input.avatar.key, input.texture);
  const player = await playerFor(context, input.avatar);
  if ("code" in player) {
    context.reply.add(tell(input.avatar.key, player.message));
    return;
  }
  context.table.presence.called(player.id);
  // Every dialog stalls the script, so repeated touches open only one.
  if (input.kind === "touch" && context.dialogs.has(player.id)) return;
  const { message, path } = await (input.kind === "touch"
    ? touch(context, player, input.id)
    : answer(context, player, input));
  if (message) context.reply.add(tell(input.avatar.key, message));
  const dialog = path && dialogAt(viewerFor(context, player.id), input.avatar.key, path);
  if (dialog && context.reply.add(dialog)) context.dialogs.set(player.id, path[0]);
}

/** A host is asked first, since they may want only to host. */
async function touch(context: CallContext, player: Profile, inputId: string): Promise<Response> {
  const view = context.table.view();
  if (seatIn(view, player.id) || isHost(view, player.id)) return { path: movePath(view, player.id) ?? ["home"] };
  const refusal = await submit(context, player, { type: "join" }, inputId);
  return {
    message: refusal?.message,
    path: refusal?.code === "banned" || refusal?.code === "locked" ? undefined : ["home"],
  };
}

async function answer(
  context: CallContext,
  player: Profile,
  input: Extract<Input, { kind: "answer" }>,
): Promise<Response> {
  const answered = readAnswer(viewerFor(context, player.id), input.ticket, input.label);
  // The reply to this answer was lost, and it is only out of date because it worked.
  if (answered.kind !== "pressed" && context.table.hasAccepted(player.id, input.id)) return {};
  if (answered.kind === "stale") return { message: privateMessages.dialogStale() };
  if (answered.kind === "changed") return { message: answered.why, path: answered.path };

  const { command, privateMessage, go } = answered.button;
  const refusal = command && (await submit(context, player, command, input.id));
  if (refusal) return { message: refusal.message, path: refusal.code === "locked" ? undefined : answered.path };
  if (!privateMessage) return { path: go };
  return {
    message: context.mayCommand(player.id)?.message ?? (await privateMessageFor(context, player.id, privateMessage)),
  };
}

/** The object made the input's id up at random, so it also serves as the player's nonce. */
async function submit(
  context: CallContext,
  player: Profile,
  command: Command,
  id: string,
): Promise<Refusal | undefined> {
  const rollsDice = command.type === "start" || command.type === "pick" || command.type === "roll";
  return context.table.submit(player, rollsDice ? { ...command, id, nonce: id } : { ...command, id });
}
