import { unreadyOthers } from "../../game/seats.ts";
import type { PlayerView, TableView } from "../../protocol/view.ts";
import { type CallContext, MOST_DIALOGS_A_REPLY, viewerFor } from "../context.ts";
import { type Cursor, digestOf } from "../wire/cursor.ts";
import { order } from "../wire/orders.ts";
import { movePath } from "./screens/playing.ts";
import type { ScreenPath } from "./screens/screen.ts";
import { dialogAt } from "./tickets.ts";

interface Prompt {
  /** A prompt is sent once for as long as its occasion lasts. */
  occasion: string;
  path: ScreenPath;
}

/** Opens the dialogs that avatars have not asked for, and has each one's profile picture fetched once. */
export function prompt(context: CallContext, cursor: Cursor, avatars: Map<string, string>): void {
  const { reply, dialogs, call } = context;
  const view = context.table.view();
  const sent = cursor.prompted;
  cursor.prompted = [];
  const once = (occasion: string, send: () => boolean): void => {
    const digest = digestOf(occasion);
    if (sent.includes(digest) || send()) cursor.prompted.push(digest);
    else reply.full = true;
  };

  let picturesAsked = 0;
  for (const player of view.players) {
    const avatarKey = avatars.get(player.id);
    if (!avatarKey || player.gone) continue;
    // The script fetches one at a time.
    if (call.secondLife) once(avatarKey, () => picturesAsked++ === 0 && reply.add(order("picture", avatarKey)));
    const due = promptFor(view, player);
    if (!due) continue;
    once(`${player.id}:${due.occasion}`, () => {
      // In the lobby, a dialog that they asked for is not replaced.
      if (dialogs.has(player.id)) return view.phase === "lobby" || dialogs.get(player.id) === due.path[0];
      const dialog =
        dialogs.size < MOST_DIALOGS_A_REPLY && dialogAt(viewerFor(context, player.id), avatarKey, due.path);
      if (!dialog || !reply.add(dialog)) return false;
      dialogs.set(player.id, due.path[0]);
      return true;
    });
  }
}

function promptFor(view: TableView, { id, ready }: PlayerView): Prompt | undefined {
  const move = movePath(view, id);
  if (move) return { occasion: move.join(), path: move };
  if (view.phase !== "lobby" || view.locked) return undefined;
  const otherHumans = view.players.some((other) => !other.bot && other.id !== id);
  if (id === view.starterId && otherHumans && unreadyOthers(view.players, id).length === 0) {
    return { occasion: `start:${view.game}`, path: ["home"] };
  }
  return ready ? undefined : { occasion: `lobby:${view.game}:${JSON.stringify(view.rules)}`, path: ["home"] };
}
