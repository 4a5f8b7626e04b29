import type { Profile } from "../game/table.ts";
import { defaultNames } from "../messages/en/default-names.ts";
import { pictureOfTexture, textureOf } from "../protocol/pictures.ts";
import type { Refusal } from "../protocol/refusal.ts";
import { shortened } from "../protocol/text/labels.ts";
import { checkName, cleanName, MAX_NAME_BYTES, MAX_NAME_CHARACTERS } from "../protocol/text/names.ts";
import type { CallContext } from "./context.ts";
import type { Avatar } from "./wire/call.ts";
import { fitted } from "./wire/fit.ts";

const NO_TEXTURE = "00000000-0000-0000-0000-000000000000";

/** Second Life gives "" or "???" for a display name that it has not looked up yet. */
export function nameOf({ displayName, userName }: Avatar): string | undefined {
  return [displayName, userName]
    .map((name) => fitted(shortened(cleanName(name), MAX_NAME_CHARACTERS), MAX_NAME_BYTES))
    .find((name) => name !== "???" && !checkName(name));
}

/** The player that an avatar is at this table, and nowhere else: an object can claim to speak for any avatar. */
export async function playerFor(context: CallContext, avatar: Avatar): Promise<Profile | Refusal> {
  const { avatars } = context.store;
  const { code } = context.table.state;
  const name = nameOf(avatar);
  const player = await avatars.find(code, avatar.key);
  if (!player) return context.mayAddPlayer() ?? avatars.playerFor(code, avatar.key, name ?? defaultNames.avatar());
  return name === undefined || name === player.name ? player : changeAvatar(context, player, { name });
}

export async function setPicture(context: CallContext, avatarKey: string, texture: string): Promise<void> {
  const player = await context.store.avatars.find(context.table.state.code, avatarKey);
  const picture = texture === NO_TEXTURE ? null : pictureOfTexture(texture);
  // A picture that the player uploaded themselves stays.
  if (!player || picture === player.picture || (player.picture && !textureOf(player.picture))) return;
  await changeAvatar(context, player, { picture });
}

function changeAvatar(
  { store, tables }: CallContext,
  player: Profile,
  change: Partial<Omit<Profile, "id">>,
): Promise<Profile | Refusal> {
  return tables.changeProfile(player.id, async () => {
    await store.avatars.update(player.id, change);
    return { ...player, ...change };
  });
}
