import type { TableEvent } from "../game/events.ts";
import { isInGame, pendingIn, seatOf } from "../game/seats.ts";
import { approvalDialogs } from "../messages/en/inworld-dialogs.ts";
import { newcomersAt } from "../tables/live/people.ts";
import { type CallContext, viewerFor } from "./context.ts";
import { dialogAt } from "./dialogs/tickets.ts";
import { tellReader } from "./languages.ts";
import { avatarsAmong } from "./watched-avatars.ts";
import type { Order } from "./wire/orders.ts";

/** Each dialog stalls the script for a second. */
const MOST_HOSTS_ASKED = 3;

/** Asks the hosts, once, about the newcomer who has waited longest. Those seen lately come first. */
export async function askHostsToLetIn(context: CallContext): Promise<void> {
  const { store, table, reply } = context;
  const { state, presence } = table;
  const [first] = pendingIn(state);
  if (!first) return;
  const hosts = await avatarsAmong(context, [{ id: state.ownerId }, ...state.cohosts]);
  const now = Date.now();
  hosts.sort((a, b) => presence.seenAt(b.id, now) - presence.seenAt(a.id, now));
  // They may have asked in this very call.
  const newcomers = await newcomersAt(store.players, state);

  for (const host of hosts.slice(0, MOST_HOSTS_ASKED)) {
    const { id, key } = host;
    reply.once(`${id}:newcomer:${first.id}`, () => {
      if (reply.screens.get(id) === "newcomers") return true;
      const seat = seatOf(state, id);
      // A dialog would replace the one that they are playing or hosting with.
      if (reply.screens.has(id) || (seat && isInGame(state, seat)))
        return reply.add(tellReader(table, host, approvalDialogs.someoneWaits));
      const viewer = { ...viewerFor(context, { ...host, wantsDialogs: false }), newcomers };
      const dialog = dialogAt(viewer, key, ["newcomers"]);
      return dialog === undefined || reply.addDialog(id, "newcomers", dialog, "follow-up");
    });
  }
}

/** Tells an avatar privately that a host has let them in or turned them away. */
export async function verdictOrders(context: CallContext, event: TableEvent): Promise<Order[]> {
  const admitted = event.type === "admission_set" && event.admitted;
  const turnedAway = event.type === "unqueued" && event.pending && event.reason === "kicked";
  if (!admitted && !turnedAway) return [];
  const text = admitted ? approvalDialogs.admitted : approvalDialogs.turnedAway;
  return (await avatarsAmong(context, [{ id: event.playerId }])).map((avatar) =>
    tellReader(context.table, avatar, text),
  );
}
