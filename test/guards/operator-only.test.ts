import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { claimOperatorLink, operatorLink, operatorOf } from "../support/operator.ts";
import { runCli } from "../support/server-process.ts";
import { newPlayers, ownServer, suiteServer } from "../support/shared-server.ts";

const server = suiteServer();
const claim = (secret: string, { url } = server) => new Client(url).request("POST", "/api/links/operator", { secret });

/** Every declared route that is the operator's by its address, its tag or its security. */
async function operatorRoutes() {
  const { paths } = await new Client(server.url).get("/api/openapi.json");
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(
        ([, { tags, security }]) =>
          /operator/i.test(JSON.stringify([tags, security])) || path.startsWith("/api/operator"),
      )
      .map(([method]) => [method.toUpperCase(), path]),
  );
}

test("every route of the operator's refuses everyone else, and changes nothing", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  await ann.ok("POST", `/api/tables/${code}/reports`, { about: "table_name" });
  const club = await ann.ok("POST", "/api/clubs", { name: "The Crypt" });
  const [operator, signedOut] = [await operatorOf(server), await operatorOf(server)];
  await signedOut.ok("DELETE", "/api/operator/session");
  const spent = operatorLink(server).hash.slice(1);
  await claim(spent);
  const { secret: recovery } = await ann.ok("POST", "/api/me/links", { kind: "recovery" });
  const secrets = [ann.token, recovery, signedOut.token, spent, operatorLink(server).hash.slice(1)];
  const cookie = `peril_operator=${operator.token}`;
  const others = [
    {},
    { cookie: `peril_token=${ann.token}` },
    ...secrets.flatMap((secret) => [{ authorization: `Bearer ${secret}` }, { cookie: `peril_operator=${secret}` }]),
    { cookie, origin: "http://other.example" },
    { cookie, "sec-fetch-site": "same-site" },
  ];

  const everything = () =>
    Promise.all(
      ["players", "tables", "reports", "actions", "clubs"].map((list) => operator.get(`/api/operator/${list}`)),
    );
  const before = await everything();
  const parts = { playerId: ann.id, table: code, club: club.code, code, id: before[2].rows[0].id };
  const routes = await operatorRoutes();
  expect(routes.length).toBeGreaterThanOrEqual(19);
  const stranger = new Client(server.url);
  for (const [method, route] of routes) {
    const path = route.replace(/{(\w+)}/g, (_, name) => parts[name] ?? "x");
    for (const headers of others) {
      for (const spelling of [path, `${path}/`, path.replace("operator", "%6fperator")]) {
        const { body } = await stranger.request(method, spelling, undefined, headers);
        expect(body.error?.reason, `${method} ${spelling}`).toMatch(/^(operator_only|other_site)$/);
      }
    }
    if (method !== "GET") continue;
    expect((await fetch(server.url + path, { method: "HEAD" })).status, path).toBe(401);
    expect((await stranger.request(method, path, undefined, { cookie })).status, path).toBe(200);
  }
  expect(await everything()).toEqual(before);
});

test("the operator's session is no player, and its link signs in no player", async () => {
  const secret = operatorLink(server).hash.slice(1);
  expect((await new Client(server.url).request("POST", "/api/links/claim", { secret })).status).toBe(404);
  const operator = await claimOperatorLink(server.url, secret);
  expect((await operator.request("POST", "/api/tables")).status).toBe(401);
  expect((await claim(operator.token)).status).toBe(404);
});

test("a link outlasts being previewed, works once, and is never logged", async () => {
  const link = operatorLink(server);
  const secret = link.hash.slice(1);
  expect(link.href).toBe(`${server.url}/operator#${secret}`);
  expect((await fetch(link)).status).toBe(200);
  const answers = await Promise.all([1, 2, 3].map(() => claim(secret)));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 404, 404]);
  expect(answers.find(({ status }) => status === 200).headers.get("set-cookie")).toMatch(
    /^peril_operator=.*; Max-Age=43200; Path=\/api\/operator; HttpOnly; SameSite=Strict$/,
  );
  expect(server.output).not.toContain(secret);
});

test("--sign-out-others ends every session and earlier link", async () => {
  const [operator, earlier] = [await operatorOf(server), operatorLink(server)];
  const link = operatorLink(server, "--sign-out-others");
  expect((await operator.request("GET", "/api/operator/session")).status).toBe(401);
  expect((await claim(earlier.hash.slice(1))).status).toBe(404);
  expect((await claim(link.hash.slice(1))).status).toBe(200);
});

test("wrong links and reports are limited by address", async () => {
  const limited = await ownServer([]);
  const [ann] = await newPlayers(limited, "Ann");
  const code = await ann.openTable();
  const report = () => ann.request("POST", `/api/tables/${code}/reports`, { about: "table_name" });
  for (const [send, reason] of [
    [() => claim("wrong", limited), "too_many_wrong_links"],
    [report, "too_many_reports"],
  ]) {
    for (let sent = 0; sent < 60; sent++) expect((await send()).status).not.toBe(429);
    const more = await Promise.all(Array.from({ length: 10 }, send));
    expect(more.map(({ body }) => body.error?.reason)).toContain(reason);
  }
});

test("the command makes no database where there is none", () => {
  const { status, stdout, stderr } = runCli(["operator", "--data", `${server.data}/missing`]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain("there is no database in");
});
