import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { z } from "zod";
import { busyClub } from "../support/busy-club.ts";
import { Client, playOut, startGame } from "../support/client.ts";
import { operatorLink } from "../support/operator.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();
const TABLE = "/api/tables/{code}";
const [CLUB, NIGHT] = ["/api/clubs/{code}", "/api/nights/{code}"];
const PROMISED = [
  "post /api/players",
  "post /api/tables",
  `get ${TABLE}`,
  `post ${TABLE}/commands`,
  `get ${TABLE}/events`,
  `get ${TABLE}/games/{number}`,
  `get ${TABLE}/leaderboard`,
  `post ${TABLE}/leaderboard/import`,
  `get ${TABLE}/live`,
  "post /api/clubs",
  `get ${CLUB}/standings`,
  `post ${CLUB}/nights`,
  `post ${NIGHT}/commands`,
  `get ${NIGHT}`,
  "get /healthz",
  "get /metrics",
  "get /api/openapi.json",
];

const documentOf = ({ url }) => new Client(url).get("/api/openapi.json");
const routesIn = ({ paths }) =>
  Object.entries(paths).flatMap(([path, methods]) => Object.keys(methods).map((method) => `${method} ${path}`));

/** A published schema as a validator, closed so that an undocumented field shows. */
function validator(document, schema) {
  const text = JSON.stringify({ ...schema, $defs: document.components.schemas });
  const close = (_key, value) => (value?.properties && value.type ? { additionalProperties: false, ...value } : value);
  return z.fromJSONSchema(JSON.parse(text.replaceAll("#/components/schemas/", "#/$defs/"), close));
}

test("every promised route is described, and every reference leads somewhere", async () => {
  const document = await documentOf(server);
  expect(routesIn(document)).toEqual(expect.arrayContaining(PROMISED));
  for (const [, name] of JSON.stringify(document).matchAll(/"\$ref":"#\/components\/schemas\/(\w+)"/g))
    expect(document.components.schemas).toHaveProperty(name);
  expect(document.components.schemas.TableView).not.toHaveProperty("additionalProperties");

  const { requestBody, security } = document.paths[`${TABLE}/commands`].post;
  const command = validator(document, requestBody.content["application/json"].schema);
  expect([[1], "1"].map((numbers) => command.safeParse({ type: "pick", numbers }).success)).toEqual([true, false]);
  expect(security).toEqual([{ token: [] }, { cookie: [] }]);
  expect(document.paths["/api/tables"].post.requestBody.required).not.toBe(true);
  expect(document.paths["/api/players"].post.requestBody.required).toBe(true);
});

test("its server is the public address's sub-path", async () => {
  const behind = await ownServer(["--public-url", "https://example.org/dice/"]);
  expect((await documentOf(behind)).servers).toEqual([{ url: "/dice" }]);
});

test("every JSON route's real answer fits what is published", { timeout: 60_000 }, async () => {
  const server = await ownServer();
  const document = await documentOf(server);
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const started = await startGame([ann, bob], { rules: { lives: 1 }, bots: 1 });
  const { code } = started;
  const checked = new Set();
  const operator = new Client(server.url);
  const parts = { code, table: code, number: "1", playerId: bob.id, id: "", club: "", night: "" };
  async function check(route, body?, query = "", outcome = /^20/) {
    const [method, path] = route.split(" ");
    const named = path.replace(CLUB, "/api/clubs/{club}").replace(NIGHT, "/api/nights/{night}");
    const address = named.replace(/{(\w+)}/g, (_, name) => parts[name]) + query;
    const sender = path.startsWith("/api/operator/") ? operator : ann;
    const answer = await sender.request(method.toUpperCase(), address, body);
    expect(String(answer.status), route).toMatch(outcome);
    const { responses } = document.paths[path][method];
    const { schema } = (responses[answer.status] ?? responses["4XX"]).content["application/json"];
    expect.soft(validator(document, schema).safeParse(answer.body).error, route).toBeUndefined();
    checked.add(route);
    return answer.body;
  }

  for (const part of ["", "/games/{number}", "/debug", "/newcomers"]) await check(`get ${TABLE}${part}`);
  await check(`post ${TABLE}/commands`, { type: "join" }, "", /^409/);
  await playOut([ann, bob], started);
  await check(`post ${TABLE}/commands`, { type: "set_cohost", playerId: bob.id, cohost: true });
  for (const file of ["Old:1:2", "Old:3:4"]) await check(`post ${TABLE}/leaderboard/import`, file);
  const importedId = (await check(`get ${TABLE}/leaderboard`)).rows.find((row) => row.imported).playerId;
  await check(`get ${TABLE}/leaderboard/export`, undefined, "?format=json");
  await check(`post ${TABLE}/leaderboard/merge`, { importedId, playerId: bob.id });
  await check(`delete ${TABLE}/leaderboard/rows/{playerId}`);
  await check(`post ${TABLE}/reactions`, { reaction: "laugh" });
  const folder = new URL("pictures/", import.meta.url);
  const png = readFileSync(
    new URL(
      readdirSync(folder).find((name) => name.endsWith(".png")),
      folder,
    ),
  );
  for (const me of ["/api/me", `${TABLE}/me`]) {
    await check(`put ${me}/picture`, png);
    for (const route of [`get ${me}`, `delete ${me}/picture`]) await check(route);
  }
  for (const route of ["patch /api/me", "post /api/players", "post /api/tables"]) await check(route, { name: "Cy" });
  const { secret } = await check("post /api/me/links", { kind: "device" });
  for (const step of ["preview", "claim"]) await check(`post /api/links/${step}`, { secret });
  for (const route of ["post /api/practice", `delete ${TABLE}/me`, "get /healthz"]) await check(route);
  for (const part of ["me/links", "me/games", "kit", "server", "openapi.json"]) await check(`get /api/${part}`);
  for (const part of ["", "/events", "/games", "/games/{number}", "/games/{number}/odds", "/debug", "/memory"])
    await check(`get ${TABLE}${part}`);

  const codes = await busyClub([ann, bob, ...(await newPlayers(server, "Eve", "Flo"))]);
  Object.assign(parts, { club: codes.club, night: codes.finished });
  await check(`get ${NIGHT}`);
  parts.night = codes.underWay;
  await check("post /api/clubs", { name: "Another" });
  await check(`post ${TABLE}/club`, await check(`post ${CLUB}/invites`));
  await check(`post ${CLUB}/commands`, { type: "ban", playerId: (await Client.named(server.url, "Gus")).id });
  await check(`post ${CLUB}/nights`, { heats: 2, tableSize: 4 });
  await check(`post ${NIGHT}/commands`, { type: "pause" });
  for (const part of ["tables", "reports"]) await check(`post ${CLUB}/${part}`);
  for (const part of ["", "/standings", "/seasons", "/nights", "/bans", "/me"]) await check(`get ${CLUB}${part}`);
  for (const part of ["", "/games", "/me"]) await check(`get ${NIGHT}${part}`);
  for (const path of [`${TABLE}/club`, `${CLUB}/me`, `${NIGHT}/me`]) await check(`delete ${path}`);
  await check("get /api/me/clubs");

  await check(`post ${TABLE}/reports`, { about: "name", playerId: bob.id });
  operator.token = (await check("post /api/links/operator", { secret: operatorLink(server).hash.slice(1) })).token;
  parts.id = (await check("get /api/operator/reports")).rows[0].id;
  for (const path of ["players/{playerId}/ban", "tables/{table}/closure", "clubs/{club}/closure"])
    for (const method of ["put", "delete"]) await check(`${method} /api/operator/${path}`);
  for (const path of [
    "reports/{id}",
    "tables/{table}/name",
    "clubs/{club}/name",
    ...["/name", "/picture", ""].map((part) => `players/{playerId}${part}`),
  ])
    await check(`delete /api/operator/${path}`);
  for (const part of ["session", "players", "tables", "clubs", "actions"]) await check(`get /api/operator/${part}`);
  await check("delete /api/operator/session");

  for (const route of ["get /api/me/sessions", "delete /api/me/sessions", "delete /api/me/session"]) await check(route);
  ann.token = (await Client.named(server.url, "Di")).token;
  await check(`delete ${TABLE}/me/player`, undefined, "", /^400/);
  await check("delete /api/me");

  expect(
    routesIn(document)
      .filter((route) => !checked.has(route))
      .sort(),
  ).toEqual([
    `get ${CLUB}/standings.csv`,
    "get /api/kit/{file}",
    `get ${NIGHT}/calendar.ics`,
    "get /api/pictures/{id}",
    `get ${TABLE}/live`,
    "get /metrics",
    "post /api/inworld",
  ]);
});
