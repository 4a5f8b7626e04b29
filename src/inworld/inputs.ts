import type { Command } from "../game/commands.ts";
import type { Refusal } from "../game/refusal.ts";
import { isHost } from "../game/seats.ts";
import type { Profile } from "../game/table.ts";
import { refusalOfAvatar } from "./admission.ts";
import { notePicture, playerFor } from "./avatars.ts";
import type { Input } from "./call.ts";
import { dialogAt, readAnswer } from "./dialogs.ts";
import { runErrand } from "./errands.ts";
import { tell } from "./orders.ts";
import { movePlace, seatIn } from "./screens/playing.ts";
import type { Looker, Place } from "./screens/screen.ts";
import { MOST_DIALOGS_A_REPLY, type Visit } from "./visit.ts";

/** The most that one input can add to a reply: a message and a dialog, with every character escaped. */
const ROOM_FOR_AN_INPUT = 3000;

/** What an avatar gets back. */
interface Response {
  message?: string | undefined;
  place?: Place | undefined;
}

/** Takes as many inputs as the reply can answer. The object sends the rest again. */
export async function takeInputs(visit: Visit): Promise<void> {
  const { call, reply, dialogs } = visit;
  for (const input of call.inputs) {
    if (dialogs.size >= MOST_DIALOGS_A_REPLY || !reply.hasRoomFor(ROOM_FOR_AN_INPUT)) return;
    if (input) await take(visit, input);
    reply.inputsTaken++;
  }
}

export function lookerFor({ table, leaders }: Visit, playerId: string): Looker {
  return { view: table.view(), playerId, leaders };
}

async function take(visit: Visit, input: Input): Promise<void> {
  if (input.kind === "picture") return notePicture(visit, input.avatar.key, input.texture);
  const refusal = await refusalOfAvatar(visit, input.avatar.key);
  if (refusal) {
    visit.reply.add(tell(input.avatar.key, refusal.message));
    return;
  }
  const player = await playerFor(visit, input.avatar);
  visit.table.presence.called(player.id);
  // Every dialog stalls the script, so impatient clicking earns only one.
  if (input.kind === "touch" && visit.dialogs.has(player.id)) return;
  const { message, place } = await (input.kind === "touch"
    ? touch(visit, player, input.id)
    : answer(visit, player, input));
  if (message) visit.reply.add(tell(input.avatar.key, message));
  const dialog = place && dialogAt(lookerFor(visit, player.id), input.avatar.key, place);
  if (dialog && visit.reply.add(dialog)) visit.dialogs.set(player.id, place[0]);
}

/** A host is asked first, since they may want only to host. */
async function touch(visit: Visit, player: Profile, inputId: string): Promise<Response> {
  const view = visit.table.view();
  if (seatIn(view, player.id) || isHost(view, player.id)) return { place: movePlace(view, player.id) ?? ["home"] };
  const refusal = await submit(visit, player, { type: "join" }, inputId);
  return {
    message: refusal?.message,
    place: refusal?.code === "banned" || refusal?.code === "locked" ? undefined : ["home"],
  };
}

async function answer(visit: Visit, player: Profile, input: Extract<Input, { kind: "answer" }>): Promise<Response> {
  const answered = readAnswer(lookerFor(visit, player.id), input.ticket, input.label);
  // The reply to this answer was lost, and it is only out of date because it worked.
  if (answered.kind !== "pressed" && visit.table.hasAccepted(player.id, input.id)) return {};
  if (answered.kind === "stale") return { message: "That dialog is out of date. Touch the table for a new one." };
  if (answered.kind === "changed") return { message: answered.why, place: answered.place };

  const { command, errand, go } = answered.button;
  const refusal = command && (await submit(visit, player, command, input.id));
  if (refusal) return { message: refusal.message, place: refusal.code === "locked" ? undefined : answered.place };
  if (!errand) return { place: go };
  return { message: visit.mayCommand(player.id)?.message ?? (await runErrand(visit, player.id, errand)) };
}

/** The object made the input's id up at random, so it also serves as the player's nonce. */
async function submit(visit: Visit, player: Profile, command: Command, id: string): Promise<Refusal | undefined> {
  const rollsDice = command.type === "start" || command.type === "pick" || command.type === "roll";
  return (
    visit.mayCommand(player.id) ??
    visit.table.submit(player, rollsDice ? { ...command, id, nonce: id } : { ...command, id })
  );
}
