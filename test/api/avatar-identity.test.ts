import { expect, test } from "vitest";
import { avatarLink } from "../support/avatar-link.ts";
import { Client } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();

async function claimed() {
  const { code, secret } = await avatarLink(server.url, "Ava");
  const { body, headers } = await new Client(server.url).request("POST", "/api/links/claim", { secret });
  const avatar = Object.assign(new Client(server.url), { id: body.id, token: body.token });
  return { code, secret, avatar, cookies: headers.getSetCookie() };
}

test("an avatar's link names its table, works once, and sets a cookie for that table alone", async () => {
  const stranger = new Client(server.url);
  const unspent = await avatarLink(server.url, "Bea");
  expect(await stranger.ok("POST", "/api/links/preview", { secret: unspent.secret })).toMatchObject({
    player: { name: "Bea" },
    table: { code: unspent.code, name: "Bea's table" },
  });
  const { code, secret, cookies } = await claimed();
  expect(cookies).toEqual([expect.stringMatching(`^peril_avatar=.*Path=/api/tables/${code}; HttpOnly`)]);
  expect((await stranger.request("POST", "/api/links/claim", { secret })).status).toBe(404);
});

test("an avatar plays and hosts at its own table", async () => {
  const { code, avatar } = await claimed();
  expect((await avatar.send(code.toLowerCase(), { type: "join" })).players[0].id).toBe(avatar.id);
  await avatar.ok("POST", `/api/tables/${code}/leaderboard/import`, "Old:1:2");
  expect((await avatar.request("GET", `/api/tables/${code}/debug`)).status).toBe(200);
  expect(await avatar.get(`/api/tables/${code}/me`)).toEqual({
    player: { id: avatar.id, name: "Ava", picture: null },
    avatar: { otherwise: null },
  });
});

test("an avatar is nobody anywhere else, however its token is sent", async () => {
  const [{ avatar }, { code: other }] = await Promise.all([claimed(), claimed()]);
  const stranger = new Client(server.url);
  for (const headers of [
    { authorization: `Bearer ${avatar.token}` },
    { cookie: `peril_avatar=${avatar.token}` },
    { cookie: `peril_token=${avatar.token}` },
  ]) {
    for (const [method, path, body] of [
      ["POST", `/api/tables/${other}/commands`, { type: "join" }],
      ["DELETE", `/api/tables/${other}/me/picture`],
      ["POST", "/api/tables", {}],
      ["POST", "/api/practice", {}],
      ["POST", "/api/me/links", { kind: "recovery" }],
      ["POST", "/api/me/links", { kind: "device" }],
      ["PATCH", "/api/me", { name: "Eve" }],
    ] as const) {
      expect((await stranger.request(method, path, body, headers)).status, path).toBe(401);
    }
    for (const path of ["/api/me", `/api/tables/${other}/me`]) {
      expect((await stranger.request("GET", path, undefined, headers)).body.player).toBeNull();
    }
  }
});

test("the avatar's cookie wins at its table, the ordinary one elsewhere, and neither from another site", async () => {
  const [{ code, avatar }, [ann]] = await Promise.all([claimed(), newPlayers(server, "Ann")]);
  const cookie = `peril_token=${ann.token}; peril_avatar=${avatar.token}`;
  const who = async (at: string, more = {}) =>
    (await new Client(server.url).request("GET", `/api/tables/${at}/me`, undefined, { cookie, ...more })).body;
  expect(await who(code)).toMatchObject({ player: { id: avatar.id }, avatar: { otherwise: { id: ann.id } } });
  expect(await who(await ann.openTable())).toEqual({ player: { id: ann.id, name: "Ann", picture: null } });
  expect(await who(code, { "sec-fetch-site": "cross-site" })).toEqual({ player: null });
});
