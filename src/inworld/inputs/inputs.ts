import { inLanguage } from "../../messages/current-language.ts";
import { clubDialogs } from "../../messages/en/inworld-clubs.ts";
import { privateMessages } from "../../messages/en/inworld-displays.ts";
import { erasureDialogs } from "../../messages/en/inworld-erasure.ts";
import { clubLabel } from "../../protocol/text/club-name.ts";
import type { AvatarPlayer } from "../../store/identity/avatars.ts";
import { type CallContext, viewerFor } from "../context.ts";
import { privateMessageFor } from "../dialogs/private-messages.ts";
import { dialogAt, readAnswer } from "../dialogs/tickets.ts";
import { readerIn, tellReader, type Words, wordsOf } from "../languages.ts";
import type { Input, InputOf } from "../wire/call.ts";
import { tellLink } from "../wire/orders.ts";
import { type Action, receiptFor, submit } from "./action.ts";
import { changeAvatar, playerFor, setPicture } from "./avatars.ts";
import { changeClub, commandNight } from "./club-answers.ts";
import { choose, sit, stand, touch } from "./touches.ts";

/** Enough for most inputs' message and dialog. */
const ROOM_FOR_AN_INPUT = 900;

/** Takes as many inputs as the reply can answer, with at most so many dialogs. The object sends the rest again. */
export async function takeInputs(context: CallContext, mostDialogs: number): Promise<void> {
  const { call, reply } = context;
  for (const input of call.inputs) {
    if (!reply.hasRoomFor(ROOM_FOR_AN_INPUT)) return;
    if (input && !(await take(context, input, reply.screens.size < mostDialogs))) return;
    reply.inputsTaken++;
  }
}

/** False if the reply cannot hold its answer. The object then sends it again, and its command still acts only once. */
async function take(context: CallContext, input: Input, mayOpenDialog: boolean): Promise<boolean> {
  const { call, reply, store, table } = context;
  const { key } = input.avatar;
  const tellThem = (words: Words): boolean => reply.add(tellReader(table, readerIn(call, key), words));
  if (input.kind === "picture") return setPicture(context, key, input.texture).then(() => true);
  // Only touching or sitting makes a player, or standing up would store an erased avatar again.
  if (input.kind !== "touch" && input.kind !== "sit" && !(await store.avatars.find(table.state.code, key))) {
    if (input.kind !== "answer") return true;
    return tellThem(input.ticket.endsWith(":erase") ? erasureDialogs.erased : privateMessages.dialogStale);
  }
  const player = await playerFor(context, input.avatar);
  if ("code" in player) return tellThem(wordsOf(player));
  table.presence.sawAvatar(player.id);

  const action = actionFor(context, player, input);
  // Every dialog stalls the script, so repeated touches open only one.
  if (action.opensDialog && input.kind === "touch" && reply.screens.has(player.id)) return true;
  if (action.opensDialog && !mayOpenDialog) return false;

  const { message, link, path, wantsDialogs = player.wantsDialogs } = await action.run();
  const viewer = viewerFor(context, { ...player, wantsDialogs });
  const told = [
    ...(message ? [tellReader(table, player, message)] : []),
    ...(link ? [tellLink(key, inLanguage(viewer.language, link))] : []),
  ];
  const dialog = path && dialogAt(viewer, key, path);
  // The first input has the whole reply, so it could wait for ever.
  if (reply.inputsTaken > 0 && !reply.hasRoomFor(Buffer.byteLength([...told, dialog, ""].join("\n")))) return false;
  reply.add(...told);
  if (dialog) reply.addDialog(player.id, path[0], dialog, "follow-up");
  return true;
}

function actionFor(context: CallContext, player: AvatarPlayer, input: Exclude<Input, { kind: "picture" }>): Action {
  switch (input.kind) {
    case "touch":
      return touch(context, player, input);
    case "answer":
      return answer(context, player, input);
    case "choice":
      return choose(context, player, input);
    case "sit":
      return sit(context, player, input.id);
    case "stand":
      return stand(context, player, input.id);
  }
}

function answer(context: CallContext, player: AvatarPlayer, { id, ticket, label }: InputOf<"answer">): Action {
  const answered = readAnswer(viewerFor(context, player), ticket, label);
  // If the reply to this answer was lost, it is only out of date because it worked.
  const unlessItWorked = (message: Words) => (context.table.hasAccepted(player.id, id) ? undefined : message);
  const { club: joined } = context;
  if (answered.kind !== "pressed" && joined && ticket.endsWith(":club:invite"))
    return { run: async () => ({ message: () => clubDialogs.joined({ club: clubLabel(joined.name) }) }) };
  if (answered.kind === "stale") return { run: async () => ({ message: unlessItWorked(privateMessages.dialogStale) }) };
  if (answered.kind === "changed") {
    return { opensDialog: true, run: async () => ({ message: unlessItWorked(answered.why), path: answered.path }) };
  }

  const { command, night, club, privateMessage, wantsDialogs, erases, go } = answered.button;
  return {
    opensDialog: go !== undefined,
    async run() {
      if (erases) {
        await context.tables.removals.eraseAndRewriteLater(player.id);
        return { message: erasureDialogs.erased };
      }
      if (night || club) {
        const told = night
          ? await commandNight(context, player, night)
          : club && (await changeClub(context, player.id, club));
        return typeof told === "object" ? { message: wordsOf(told), path: answered.path } : { message: told, path: go };
      }
      const refusal = command && (await submit(context, player, command, id));
      if (refusal) return { message: wordsOf(refusal), path: refusal.code === "locked" ? undefined : answered.path };
      if (wantsDialogs !== undefined) {
        const changed = await changeAvatar(context, player, { wantsDialogs });
        return "code" in changed ? { message: wordsOf(changed) } : { path: go, wantsDialogs };
      }
      if (!privateMessage) return { message: command && receiptFor(context, command), path: go };
      const limited = context.mayCommand(player.id);
      if (limited) return { message: wordsOf(limited) };
      const text = await privateMessageFor(context, player.id, privateMessage);
      const isLink = privateMessage.endsWith("_link");
      return isLink ? { link: text, path: go } : { message: text, path: go };
    },
  };
}
