import { expect, test } from "vitest";
import { Client } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();

const htmlAt = async (url: string) => (await fetch(url)).text();
const previewIn = (html: string, name: string) => new RegExp(`"og:${name}" content="([^"]*)"`).exec(html)?.[1];

async function clubAndNight(name = "The Crypt") {
  const [ann] = await newPlayers(server, "Ann");
  const club = await ann.ok("POST", "/api/clubs", { name });
  const night = await ann.ok("POST", `/api/clubs/${club.code}/nights`, { heats: 1, tableSize: 3 });
  return { ann, club: `/c/${club.code}`, night: `/n/${night.code}` };
}

test("the previews of a club and of its night name the club, in any letter case", async () => {
  const { club, night } = await clubAndNight("<b>Crypt");
  expect(previewIn(await htmlAt(server.url + club.toLowerCase()), "title")).toBe("&lt;b&gt;Crypt");
  expect(previewIn(await htmlAt(server.url + night.toLowerCase()), "title")).toBe("Game night at &lt;b&gt;Crypt");
});

test("other sites may frame the standings and the boards of clubs, and no other page", async () => {
  const { ann, club, night } = await clubAndNight();
  const table = `/t/${await ann.openTable()}`;
  async function guardsOf(path: string) {
    const { status, headers } = await fetch(server.url + path);
    const policy = headers.get("content-security-policy");
    expect([status, policy]).toEqual([200, expect.stringContaining("default-src 'self'")]);
    return [/frame-ancestors [^;]*/.exec(policy)?.[0], headers.get("x-frame-options")].filter(Boolean);
  }
  for (const path of [`${club}/standings`, `${club}/board`, `${night}/board`]) expect(await guardsOf(path)).toEqual([]);
  for (const path of ["/", club, night, table, `${table}/board`]) {
    expect(await guardsOf(path)).toEqual(["frame-ancestors 'self'", "SAMEORIGIN"]);
  }
});

test("an invite's preview has the table's name as text, and a picture that can be fetched", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const { code } = await ann.ok("POST", "/api/tables", { name: `"><b>$& $'` });
  const html = await htmlAt(`${server.url}/t/${code}`);
  expect(previewIn(html, "title")).toBe("&quot;&gt;&lt;b&gt;$&amp; $'");
  expect(previewIn(html, "description")).toContain("invited");
  expect((await fetch(previewIn(html, "image"))).headers.get("content-type")).toBe("image/png");
  expect(previewIn(await htmlAt(server.url), "title")).toBe("Peril Dice");
});

test("with no guesses left, an invite's page is the same for a right code as for a wrong one", async () => {
  const limited = await ownServer([]);
  const code = await (await Client.named(limited.url, "Ann")).openTable();
  const stranger = new Client(limited.url);
  await expect.poll(async () => (await stranger.request("GET", "/t/BBBBBB.")).status, { interval: 0 }).toBe(429);
  const [right, wrong] = await Promise.all([code, "BBBBBB"].map((guess) => stranger.request("GET", `/t/${guess}`)));
  // Each page holds the address that was asked for.
  expect([right.status, right.text.replace(code, "BBBBBB")]).toEqual([429, wrong.text]);
});

test.each([".", ")", ",", "!", ").", "...", "/", "/)", "”", "。", ">", "%20"])(
  "a link followed by %s leads to its page",
  async (end) => {
    const { ann, club, night } = await clubAndNight();
    const table = `/t/${await ann.openTable()}`;
    const ofClubs = [club, `${club}/standings`, `${club}/board`, night, `${night}/board`];
    for (const path of [table, `${table}/board`, `${table}/games/1`, "/in-world", ...ofClubs]) {
      const { status, url } = await fetch(server.url + path + end);
      expect([status, url.replace(/\/$/, "")]).toEqual([200, server.url + path]);
    }
  },
);

test("under a sub-path, the redirect and the preview's picture stay within it", async () => {
  const { url } = await ownServer(["--public-url", "https://example.org/dice/"]);
  const { headers } = await fetch(`${url}/dice/t/BBBBBB/board).?theme=light`, { redirect: "manual" });
  expect(headers.get("location")).toBe("/dice/t/BBBBBB/board?theme=light");
  expect(previewIn(await htmlAt(`${url}/dice/`), "image")).toBe("https://example.org/dice/app/preview.png");
});

test.each([
  ["GET", "/nowhere", "text/html"],
  ["GET", "/t/BBBBBB/nowhere", "text/html"],
  ["GET", "/c/BBBBBB", "text/html"],
  ["GET", "/c/BBBBBB/standings", "text/html"],
  ["GET", "/n/BBBBBB/board", "text/html"],
  ["GET", "/n/BBBBBB/standings", "text/html"],
  ["GET", "/apiary", "text/html"],
  ["GET", "/api", "application/json"],
  ["GET", "/api/nowhere", "application/json"],
  ["GET", "/assets/gone.js", "application/json"],
  ["POST", "/nowhere", "application/json"],
])("%s %s is a 404 in %s", async (method, path, type) => {
  const { status, headers } = await new Client(server.url).request(method, path);
  expect([status, headers.get("content-type")]).toEqual([404, `${type}; charset=utf-8`]);
});
