import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { newPlayers, sharedServer, suiteServer } from "../support/shared-server.ts";

const first = sharedServer();
const second = suiteServer();

/** One jar for every port, as a browser has. */
function browserWith(cookies: Record<string, string> = {}) {
  async function request(server: { url: string }, method: string, path: string, body?: object) {
    const cookie = Object.entries(cookies).map((pair) => pair.join("="));
    const answer = await new Client(server.url).request(method, path, body, { cookie: cookie.join("; ") });
    for (const line of answer.headers.getSetCookie()) {
      const [name, value] = line.split(/[=;]/);
      cookies[name] = value;
    }
    return answer.body;
  }
  return {
    cookies,
    request,
    signUp: (server, name: string) => request(server, "POST", "/api/players", { name }),
    nameAt: async (server) => (await request(server, "GET", "/api/me")).player?.name,
  };
}

test("two servers on one host each keep their player", async () => {
  const browser = browserWith();
  await browser.signUp(first, "Ann");
  expect(await browser.nameAt(second)).toBeUndefined();
  await browser.signUp(second, "Bea");
  for (const _ of [1, 2]) expect([await browser.nameAt(second), await browser.nameAt(first)]).toEqual(["Bea", "Ann"]);
});

test("a cookie from an earlier release outlasts a second server, and an earlier release on another port", async () => {
  const [ann] = await newPlayers(first, "Ann");
  const browser = browserWith({ peril_token: ann.token });
  await browser.signUp(second, "Bea");
  expect([await browser.nameAt(second), await browser.nameAt(first)]).toEqual(["Bea", "Ann"]);
  browser.cookies.peril_token = "written-by-an-earlier-release";
  expect([await browser.nameAt(second), await browser.nameAt(first)]).toEqual(["Bea", "Ann"]);
});

test("a program can still read and set peril_token by name", async () => {
  const browser = browserWith();
  for (const name of ["Ann", "Bea"])
    expect((await browser.signUp(first, name)).token).toBe(browser.cookies.peril_token);
  browser.cookies.peril_token = (await Client.named(first.url, "Cy")).token;
  expect(await browser.nameAt(first)).toBe("Cy");
});

test("a server that has moved to another port finds the cookie that it set there", async () => {
  const [ann] = await newPlayers(first, "Ann");
  expect(await browserWith({ peril_token: "another-server's", peril_token_1: ann.token }).nameAt(first)).toBe("Ann");
});
