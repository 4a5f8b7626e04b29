import type { Profile } from "../game/table.ts";
import { pictureOfTexture, textureOf } from "../protocol/pictures.ts";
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

export const UNNAMED = "Resident";

/** The player that an avatar is at this table, and nowhere else: an object can claim to speak for any avatar. */
export async function playerFor({ store, table }: CallContext, avatar: Avatar): Promise<Profile> {
  const name = nameOf(avatar);
  const player = await store.avatars.playerFor(table.state.code, avatar.key, name ?? UNNAMED);
  if (name === undefined || name === player.name) return player;
  await store.avatars.update(player.id, { name });
  await table.submit(player, { type: "update_profile" });
  return { ...player, name };
}

export async function notePicture({ store, table }: CallContext, avatarKey: string, texture: string): Promise<void> {
  const player = await store.avatars.find(table.state.code, avatarKey);
  const picture = texture === NO_TEXTURE ? null : pictureOfTexture(texture);
  // A picture that the player uploaded themselves stays.
  if (!player || picture === player.picture || (player.picture && !textureOf(player.picture))) return;
  await store.avatars.update(player.id, { picture });
  await table.submit(player, { type: "update_profile" });
}
