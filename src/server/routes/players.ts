import { z } from "zod";
import { erasureRefusals } from "../../messages/en/profile.ts";
import { refusalsFrom } from "../../protocol/refusal.ts";
import { nameSchema } from "../../protocol/schemas/commands.ts";
import { me, meAtTable, myGames, profile } from "../../protocol/schemas/players.ts";
import { person, text } from "../../protocol/schemas/view.ts";
import { type ServerContext, tableCodeOf, tableFor } from "../context.ts";
import { Refused, unlessRefused } from "../http/refusals.ts";
import type { AddRoute } from "../http/route.ts";
import {
  clearAvatarCookies,
  clearPlayerCookies,
  knownTokens,
  renewPlayerCookie,
  setPlayerCookie,
  whoIsAtTable,
  widenAvatarCookie,
} from "../identity.ts";
import { chargeAddress } from "../limits/limits.ts";

const NOT_AN_AVATAR = refusalsFrom(erasureRefusals)("invalid", "not_an_avatar");

const erased = z.object({ erased: z.literal(true) });
const named = z.object({ name: nameSchema });

/** Where a browser may be an avatar, and not its ordinary player. */
const PLACES = [
  { path: "tables", place: "table", get: "getMeAtTable", forget: "forgetAvatar" },
  { path: "clubs", place: "club", get: "getMeAtClub", forget: "forgetAvatarAtClub" },
  { path: "nights", place: "night", get: "getMeAtNight", forget: "forgetAvatarAtNight" },
] as const;

export function playerRoutes(add: AddRoute, context: ServerContext): void {
  const { settings, store, tables, limits } = context;

  add("POST /api/players", "createPlayer", "Become a player", {
    identity: "none",
    body: named,
    status: 201,
    answer: person.extend({ token: text }),
    async handle({ body, request, reply }) {
      // Charged after validation, so that a request which makes nothing costs nothing.
      chargeAddress(limits.newPlayers, request);
      const player = await store.players.create(body.name);
      await setPlayerCookie(context, reply, player.token);
      return player;
    },
  });

  add("GET /api/me", "getMe", "Who I am, and my tables", {
    identity: "optional",
    answer: me,
    async handle({ player, reply }) {
      if (!player) return { player: null, tables: [] };
      await renewPlayerCookie(context, reply);
      return { player, tables: await store.players.tablesOf(player.id) };
    },
  });

  add("GET /api/me/games", "getMyGames", "My games, wins and recent tables", {
    identity: "needed",
    answer: myGames,
    handle: ({ player }) => store.tallies.of(player.id),
  });

  add("PATCH /api/me", "rename", "Change my name", {
    identity: "needed",
    body: named,
    answer: profile,
    async handle({ player, body: { name } }) {
      const save = () => store.players.rename(player.id, name).then(() => ({ ...player, name }));
      return unlessRefused(await tables.changeProfile(player.id, save));
    },
  });

  add("DELETE /api/me", "eraseMe", "Erase me", {
    identity: "needed",
    answer: erased,
    async handle({ player, request, reply }) {
      const tokens = await knownTokens(context, request);
      await tables.removals.erasePlayer(player.id);
      clearPlayerCookies(settings, reply, tokens);
      return { erased: true } as const;
    },
  });

  for (const { path, place, get, forget } of PLACES) {
    add(`GET /api/${path}/:code/me`, get, `Who I am at one ${place}`, {
      identity: "optional",
      answer: meAtTable,
      async handle({ player, request, reply }) {
        if (player) await renewPlayerCookie(context, reply);
        await widenAvatarCookie(context, reply);
        return whoIsAtTable(context, request);
      },
    });

    add(`DELETE /api/${path}/:code/me`, forget, `Sign out the avatar that I am at one ${place}`, {
      identity: "none",
      answer: z.object({ forgotten: z.literal(true) }),
      async handle({ request, reply }) {
        if (place === "table") await tableFor(context, tableCodeOf(request));
        await clearAvatarCookies(context, reply);
        return { forgotten: true } as const;
      },
    });
  }

  add("DELETE /api/tables/:code/me/player", "eraseMeAtTable", "Erase the avatar that I am at one table", {
    identity: "needed",
    opensTable: true,
    answer: erased,
    async handle({ request, reply }) {
      const { player, avatar } = await whoIsAtTable(context, request);
      // If the avatar has been signed out meanwhile, the browser's ordinary player must not be erased in its place.
      if (!player || !avatar) throw new Refused(NOT_AN_AVATAR);
      await tables.removals.erasePlayer(player.id);
      await clearAvatarCookies(context, reply);
      return { erased: true } as const;
    },
  });
}
