import type { PlayerView } from "../protocol/view.ts";
import type { AvatarDetails } from "../store/identity/avatars.ts";
import type { CallContext } from "./context.ts";
import { shortKeyOf } from "./wire/call.ts";
import { digestOf } from "./wire/cursor.ts";
import { order } from "./wire/orders.ts";

/** Protocol 1's script fetches a picture at once, and five failures in a minute would get it throttled. */
const PICTURE_PERIOD = 30_000;

export interface SeatedAvatar extends AvatarDetails {
  player: PlayerView;
  seat: number;
  /** False once the object has looked for them in the region and not found them. */
  present: boolean;
}

export async function seatedAvatars({ store, table, call, cursor }: CallContext): Promise<SeatedAvatar[]> {
  const { players, reservedBy } = table.view();
  const details = await store.avatars.detailsOf(
    table.state,
    players.map(({ id }) => id),
  );
  const avatars = players.flatMap((player, seat) => {
    const avatar = details.get(player.id);
    if (!avatar || player.gone) return [];
    // A dealt game starts at once, and they may be across the room from its board.
    const wantsDialogs = avatar.wantsDialogs || (reservedBy !== null && !call.sitting.has(avatar.key));
    return [{ ...avatar, wantsDialogs, player, seat }];
  });
  const looked = cursor.watching === watchDigestOf(avatars);
  const acted = call.inputs.map((input) => input?.kind !== "picture" && input?.avatar.key);
  const seen = (key: string): boolean => call.here.includes(shortKeyOf(key)) || acted.includes(key);
  return avatars.map((avatar) => ({ ...avatar, present: !looked || seen(avatar.key) }));
}

/** Kept in the cursor once the object has been told of these avatars, so that its `here` can be believed. */
export function watchDigestOf(avatars: Omit<SeatedAvatar, "present">[]): string {
  return digestOf(avatars.map(({ key, player }) => `${key}${player.lives > 0}`).join());
}

/** Has each avatar's profile picture fetched once, and one at a time. */
export function askForPictures({ call, reply }: CallContext, avatars: SeatedAvatar[]): void {
  if (!call.secondLife) return;
  const [next, ...later] = avatars.filter(({ key }) => !reply.wasSent(key));
  for (const { key } of avatars) if (reply.wasSent(key)) reply.once(key, () => true);

  const period = `pictures:${Math.floor(Date.now() / PICTURE_PERIOD)}`;
  if (call.version === "1" && reply.wasSent(period)) reply.once(period, () => true);
  else if (next) {
    reply.once(next.key, () => reply.add(order("picture", next.key)));
    reply.once(period, () => true);
    reply.full ||= call.version !== "1" && later.length > 0;
  }
}
