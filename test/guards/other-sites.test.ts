import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { enteredNight } from "../support/nights.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";
import { codeFor, routesOf } from "./requests.ts";

const server = sharedServer();
const FOREIGN = [{ origin: "http://other.example" }, { origin: "null" }, { "sec-fetch-site": "same-site" }];

test.each(["peril_token", "peril_avatar"])("another site can do nothing with the %s cookie", async (name) => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const night = await enteredNight([ann]);
  const browser = new Client(server.url);
  const cookie = `${name}=${ann.token}`;
  expect((await Watcher.open(browser, code, { cookie, origin: server.url })).frames[0].youId).toBe(ann.id);

  for (const site of FOREIGN) {
    for (const [method, route] of await routesOf(server)) {
      const path = route.replace(":code", codeFor(route, night, code));
      const answer = await browser.request(method, path, undefined, { cookie, ...site });
      expect(answer.headers.get("set-cookie"), path).toBeNull();
      expect(answer.headers.get("access-control-allow-credentials"), path).toBeNull();
      if (method === "GET") expect(answer.status, path).toBe((await browser.request(method, path)).status);
      else expect(answer.body.error.code, path).toBe("forbidden_origin");
    }
    expect((await browser.request("GET", "/api/me", undefined, { cookie, ...site })).body.player).toBeNull();
    const watcher = await Watcher.open(browser, code, { cookie, ...site });
    expect((await watcher.ask({ type: "join" })).error.code).toBe("unauthenticated");
  }
});
