import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();

test.each([
  ["{", 400, "invalid"],
  ["", 400, "invalid"],
  ["[]", 400, "invalid"],
  [{ type: "dance" }, 400, "invalid"],
  [{ type: "ready" }, 400, "invalid"],
  [{ type: "pick", numbers: [1.5] }, 400, "invalid"],
  [{ type: "roll", nonce: "a,b" }, 400, "invalid"],
  [{ type: "join", id: "x".repeat(65) }, 400, "invalid"],
  [{ type: "set_rules", rules: { lives: 4 } }, 400, "invalid"],
  [{ type: "set_rules", rules: { livs: 2 } }, 400, "invalid"],
  [{ type: "join", padding: "x".repeat(4096) }, 413, "too_large"],
  [{ type: "leave" }, 409, "not_seated"],
  [{ type: "start" }, 409, "too_few_players"],
  [{ type: "join", game: 2 }, 409, "stale_round"],
])("command %# is refused and changes nothing", async (command, status, code) => {
  const [ann] = await newPlayers(server, "Ann");
  const table = await ann.openTable();
  const answer = await ann.request("POST", `/api/tables/${table}/commands`, command);
  expect([answer.status, answer.body]).toEqual([
    status,
    {
      error: {
        code,
        reason: expect.stringMatching(/^[a-z_]+$/),
        params: expect.any(Object),
        message: expect.stringMatching(/\w+ \w+.*\.$/),
      },
    },
  ]);
  expect((await ann.view(table)).seq).toBe(1);
});

test.each(["ZZZZZZ", "x", "%00", "x".repeat(500)])("unknown table %# is not found", async (code) => {
  const [ann] = await newPlayers(server, "Ann");
  for (const path of ["", "/events", "/leaderboard", "/games/1", "/live"]) {
    expect((await ann.request("GET", `/api/tables/${code}${path}`)).body.error.code).toBe("not_found");
  }
  expect(await ann.refusal(code, { type: "join" })).toBe("not_found");
});

test("acting needs an identity, and a made-up token is none", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  expect(await new Client(server.url).refusal(code, { type: "join" })).toBe("unauthenticated");
  expect(await Object.assign(new Client(server.url), { token: "x" }).refusal(code, { type: "join" })).toBe(
    "unauthenticated",
  );
});

test("names are cleaned, and unusable ones refused", async () => {
  const named = (name) => new Client(server.url).request("POST", "/api/players", { name });
  expect((await named("  \u202EZoe\u0308\u0000 <b>|,:  ")).body.name).toBe("Zoë <b>|,:");
  for (const name of ["", " \u200B ", "x".repeat(65), 7, null]) expect((await named(name)).status).toBe(400);
});

test("the cookie identifies a player, but not for another site's page", async () => {
  const browser = new Client(server.url);
  const setCookie = (await browser.request("POST", "/api/players", { name: "Ann" })).headers.get("set-cookie");
  expect(setCookie).toMatch(/HttpOnly/);
  const cookie = setCookie.split(";")[0];
  const open = (origin) => browser.request("POST", "/api/tables", {}, { cookie, origin });
  expect((await open(server.url)).status).toBe(201);
  expect((await open("http://127.0.0.1:1")).body.error.code).toBe("forbidden_origin");
  expect((await open("null")).body.error.code).toBe("forbidden_origin");
});

test("a player may burst a hundred commands, and a flood is refused without touching anyone else", async () => {
  const [ann, bob] = await newPlayers(await ownServer([]), "Ann", "Bob");
  const code = await ann.openTable();
  const burst = (count) => Promise.all(Array.from({ length: count }, () => ann.refusal(code, { type: "leave" })));
  expect(new Set(await burst(100))).toEqual(new Set(["not_seated"]));
  expect(await burst(200)).toContain("rate_limited");
  expect(await bob.refusal(code, { type: "join" })).toBeUndefined();
});
