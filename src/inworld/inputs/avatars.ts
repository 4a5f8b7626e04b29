import { refuse } from "../../game/refusal.ts";
import { isBanned, isHost } from "../../game/seats.ts";
import { UNNAMED_AVATAR } from "../../protocol/made-up-names.ts";
import { pictureOfTexture, textureOf } from "../../protocol/pictures.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { shortened } from "../../protocol/text/labels.ts";
import { checkName, cleanName, MAX_NAME_BYTES, MAX_NAME_CHARACTERS } from "../../protocol/text/names.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import { type AvatarChange, type AvatarPlayer, wasRemoved } from "../../store/identity/avatars.ts";
import { BANNED_FROM_SERVER } from "../../tables/moderation-refusals.ts";
import { userNameOf } from "../config.ts";
import type { CallContext } from "../context.ts";
import { readerIn } from "../languages.ts";
import type { Avatar } from "../wire/call.ts";
import { fitted } from "../wire/fit.ts";

const NO_TEXTURE = "00000000-0000-0000-0000-000000000000";
/** What Second Life gives for a name that it has not looked up yet. */
const NOT_LOOKED_UP = /^(\?\?\?|Loading(\.\.\.|…))$/;

/** The display name or, until that has arrived, the username. */
export function nameOf({ displayName, userName }: Avatar): string {
  return usable(displayName) ?? usable(userName) ?? UNNAMED_AVATAR;
}

/** The player that an avatar is at this table or its club, and nowhere else: an object can claim to speak for any avatar. */
export async function playerFor(context: CallContext, avatar: Avatar): Promise<AvatarPlayer | Refusal> {
  const { avatars } = context.store;
  const { code } = context.table.state;
  const known = await avatars.find(code, avatar.key);
  if (known?.banned) return BANNED_FROM_SERVER;
  const refusal = known ? undefined : ((await banBeforeErasure(context, avatar)) ?? context.mayAddPlayer());
  if (refusal) return refusal;

  const player = known ?? (await avatars.playerFor(code, avatar.key, nameOf(avatar), usable(avatar.userName)));
  // A display name that is being looked up again does not replace the one that is known.
  const reported = usable(avatar.displayName) ?? (player.name === UNNAMED_AVATAR ? nameOf(avatar) : player.name);
  const name = wasRemoved(player, reported) ? player.name : reported;
  const userName = usable(avatar.userName) ?? player.userName;
  const language = readerIn(context.call, avatar.key).language ?? player.language;
  await promoteIfListed(context, player, avatar);
  return name === player.name && userName === player.userName && language === player.language
    ? player
    : changeAvatar(context, player, { name, userName, language });
}

export async function setPicture(context: CallContext, avatarKey: string, texture: string): Promise<void> {
  const player = await context.store.avatars.find(context.table.state.code, avatarKey);
  const picture = texture === NO_TEXTURE ? null : pictureOfTexture(texture);
  if (!player || player.banned || (picture && wasRemoved(player, picture))) return;
  // A picture that the player uploaded themselves stays.
  if (picture === player.picture || (player.picture && !textureOf(player.picture))) return;
  await changeAvatar(context, player, { picture });
}

/** It is limited like a command. The table hears of it only if it would show. */
export async function changeAvatar(
  { store, tables, mayCommand, callsFor }: CallContext,
  player: AvatarPlayer,
  change: AvatarChange,
): Promise<AvatarPlayer | Refusal> {
  callsFor(player.id);
  const changed = { ...player, ...change };
  const save = (): Promise<AvatarPlayer> => store.avatars.update(player.id, change).then(() => changed);
  const shows = changed.name !== player.name || changed.picture !== player.picture;
  return shows ? tables.changeProfile(player.id, save) : (mayCommand(player.id) ?? save());
}

async function banBeforeErasure({ store, table }: CallContext, { key }: Avatar): Promise<Refusal | undefined> {
  const erased = await store.avatars.findErased(table.state, key);
  if (erased.some(({ bannedAt }) => bannedAt)) return BANNED_FROM_SERVER;
  return erased.some(({ id }) => isBanned(table.state, id)) ? explain(refuse("banned")) : undefined;
}

/** A group's table may outlast whoever deeded it, so the notecard can name its hosts. */
async function promoteIfListed({ config, table }: CallContext, { id }: AvatarPlayer, avatar: Avatar): Promise<void> {
  const listed = [avatar.key, userNameOf(avatar.userName)].some((name) => config.hosts.includes(name));
  if (!listed || isHost(table.state, id)) return;
  await table.submit({ id: table.state.ownerId, name: "" }, { type: "set_cohost", playerId: id, cohost: true });
}

function usable(reported: string): string | undefined {
  const name = fitted(shortened(cleanName(reported), MAX_NAME_CHARACTERS), MAX_NAME_BYTES);
  return NOT_LOOKED_UP.test(name) || checkName(name) ? undefined : name;
}
