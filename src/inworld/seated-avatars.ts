import type { PlayerView } from "../protocol/view.ts";
import type { AvatarDetails } from "../store/identity/avatars.ts";
import type { CallContext } from "./context.ts";
import { shortKeyOf } from "./wire/call.ts";
import { digestOf } from "./wire/cursor.ts";
import { order } from "./wire/orders.ts";

export interface SeatedAvatar extends AvatarDetails {
  player: PlayerView;
  seat: number;
  /** False once the object has looked for them in the region and not found them. */
  present: boolean;
}

export async function seatedAvatars({ store, table, call, cursor }: CallContext): Promise<SeatedAvatar[]> {
  const { code, players } = table.view();
  const details = await store.avatars.detailsOf(
    code,
    players.map(({ id }) => id),
  );
  const avatars = players.flatMap((player, seat) => {
    const avatar = details.get(player.id);
    return avatar && !player.gone ? [{ ...avatar, player, seat }] : [];
  });
  const looked = cursor.watching === watchDigestOf(avatars);
  const acted = call.inputs.map((input) => input?.kind !== "picture" && input?.avatar.key);
  const seen = (key: string): boolean => call.here.includes(shortKeyOf(key)) || acted.includes(key);
  return avatars.map((avatar) => ({ ...avatar, present: !looked || seen(avatar.key) }));
}

/** Counts those in the region as connected, and tells the script whom to look for. Protocol 1's goes by its floaters. */
export function watchAvatars({ call, table, reply }: CallContext, avatars: SeatedAvatar[]): void {
  for (const { key, player } of avatars) if (call.here.includes(shortKeyOf(key))) table.presence.called(player.id);
  if (call.version !== "1") reply.addOnce(order("watch", ...avatars.map(({ key }) => key)));
}

/** Kept in the cursor once the object has been told of these avatars, so that its `here` can be believed. */
export function watchDigestOf(avatars: Omit<SeatedAvatar, "present">[]): string {
  return digestOf(avatars.map(({ key, player }) => `${key}${player.lives > 0}`).join());
}

/** Has each avatar's profile picture fetched once. The script fetches one at a time. */
export function askForPictures({ call, reply }: CallContext, avatars: SeatedAvatar[]): void {
  let asked = 0;
  for (const { key } of call.secondLife ? avatars : []) {
    reply.once(key, () => asked++ === 0 && reply.add(order("picture", key)));
  }
}
