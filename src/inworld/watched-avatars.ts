import { awaitsOnlyStart } from "../game/clock.ts";
import { MAX_PLAYERS } from "../game/house-rules.ts";
import { unconfirmed } from "../game/queue.ts";
import type { Person } from "../game/table.ts";
import type { CallContext } from "./context.ts";
import type { Reader } from "./languages.ts";
import type { SeatedAvatar } from "./seated-avatars.ts";
import { shortKeyOf } from "./wire/call.ts";
import { order } from "./wire/orders.ts";

/** The script has little memory, and no more than a tableful can be seated before its next call. */
const MOST_UNSEATED_WATCHED = MAX_PLAYERS + 2;

interface KeyedAvatar extends Reader {
  id: string;
}

/**
 * Tells the script whom to look for, counts those in the region as there, and takes those who have left it out of the
 * queue. Protocol 1's script goes by its floaters, so it finds that someone has left only once they have a seat.
 */
export async function watchAvatars(context: CallContext, seated: SeatedAvatar[]): Promise<void> {
  const { call, table, reply } = context;
  const { state } = table;
  const queued = await avatarsAmong(context, state.queue);
  const hostIds = awaitsOnlyStart(state) ? [{ id: state.ownerId }, ...state.cohosts] : [];
  const hosts = (await avatarsAmong(context, hostIds)).filter(({ key }) => seated.every((seat) => seat.key !== key));
  const unseated = [...queued.slice(0, MAX_PLAYERS), ...hosts].slice(0, MOST_UNSEATED_WATCHED);
  const watched = [...seated.map((avatar) => ({ ...avatar, id: avatar.player.id })), ...unseated];

  const watch = order("watch", ...watched.map(({ key }) => key));
  const looked = call.version !== "1" && reply.wasSent(watch);
  if (call.version !== "1") reply.addOnce(watch);

  const isHere = ({ key }: KeyedAvatar): boolean => call.here.includes(shortKeyOf(key));
  const acted = ({ key }: KeyedAvatar): boolean => call.inputs.some((input) => input?.avatar.key === key);
  const missing = new Set([
    ...seated.filter(({ present }) => !present).map(({ player }) => player.id),
    ...unseated.filter((avatar) => looked && !isHere(avatar) && !acted(avatar)).map(({ id }) => id),
  ]);
  for (const { id } of watched.filter(isHere)) table.presence.sawAvatar(id);
  for (const { id } of queued) if (!missing.has(id)) table.presence.sawAvatar(id);
  for (const person of unconfirmed(state)) {
    if (missing.has(person.id) && !table.presence.mayHavePage(person.id)) {
      await table.submit(person, { type: "leave", game: state.game });
    }
  }
}

/** Those of these people who are avatars, in the same order. */
export async function avatarsAmong(
  { store, table }: CallContext,
  people: Pick<Person, "id">[],
): Promise<KeyedAvatar[]> {
  const ids = people.map(({ id }) => id);
  const details = await store.avatars.detailsOf(table.state, ids);
  return ids.flatMap((id) => {
    const avatar = details.get(id);
    return avatar?.key ? [{ ...avatar, id }] : [];
  });
}
