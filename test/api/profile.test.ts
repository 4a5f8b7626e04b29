import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Client, playOut, startGame } from "../support/client.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();
const sample = (name: string) => readFileSync(new URL(`pictures/${name}`, import.meta.url));
const [jpeg, png, webp] = ["small.jpg", "small.png", "small.webp"].map(sample);
const upload = async (client: Client, bytes: Buffer) => (await client.ok("PUT", "/api/me/picture", bytes)).picture;

describe("a new name", () => {
  test("reaches the seat, the co-hosts and the leaderboard, even at a locked table", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const { code } = await playOut([ann, bob], await startGame([ann, bob]));
    await ann.send(code, { type: "lock", locked: true });
    const hosted = await ann.openTable();
    await ann.send(hosted, { type: "set_cohost", playerId: bob.id, cohost: true });

    expect(await bob.ok("PATCH", "/api/me", { name: " Robert " })).toEqual({
      id: bob.id,
      name: "Robert",
      picture: null,
    });

    expect((await ann.view(code)).players.map(({ name }) => name)).toEqual(["Ann", "Robert"]);
    expect((await ann.view(hosted)).cohosts).toMatchObject([{ name: "Robert" }]);
    const { rows } = await ann.get(`/api/tables/${code}/leaderboard`);
    expect(rows).toContainEqual(expect.objectContaining({ playerId: bob.id, name: "Robert" }));
  });

  test.each(["", "\u200b", "x".repeat(65), 7])("%j is refused and the old one kept", async (name) => {
    const [ann] = await newPlayers(server, "Ann");
    expect((await ann.request("PATCH", "/api/me", { name })).status).toBe(400);
    expect((await ann.get("/api/me")).player.name).toBe("Ann");
  });
});

describe("a picture", () => {
  test.each([
    ["image/jpeg", jpeg],
    ["image/png", png],
    ["image/webp", webp],
  ])("is served inertly as %s, whatever type it was sent as", async (type, bytes) => {
    const [ann] = await newPlayers(server, "Ann");
    const { body } = await ann.request("PUT", "/api/me/picture", bytes, { "content-type": "text/html" });
    const response = await fetch(`${server.url}/api/pictures/${body.picture}`);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-type": type,
      "x-content-type-options": "nosniff",
      "content-security-policy": "default-src 'none'; sandbox",
      "cache-control": "public, max-age=31536000, immutable",
    });
  });

  const vast = Buffer.from(png);
  vast.writeUInt32BE(60_000, 16);
  const html = Buffer.from("<html><script>document.title = 'ran'</script></html>");
  test.each([
    ["too large", Buffer.concat([png, Buffer.alloc(256 * 1024)]), 413, "limit is 256 KB"],
    ["empty", Buffer.alloc(0), 400, "JPEG, PNG or WebP"],
    ["a GIF", Buffer.from("GIF89a\x01\0\x01\0\0\0\0;"), 400, "JPEG, PNG or WebP"],
    ["HTML", html, 400, "JPEG, PNG or WebP"],
    ["SVG", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), 400, "JPEG, PNG or WebP"],
    ["HTML behind a JPEG's signature", Buffer.concat([jpeg.subarray(0, 4), html]), 400, "damaged"],
    ["HTML behind a PNG's header", Buffer.concat([png.subarray(0, 33), html]), 400, "damaged"],
    ["a vast PNG", vast, 400, "60000×16 pixels"],
    ["a wide JPEG", sample("wide.jpg"), 400, "1025×2 pixels"],
    ["a tall WebP", sample("tall.webp"), 400, "2×1025 pixels"],
    ["a truncated JPEG", jpeg.subarray(0, -9), 400, "cut short"],
    ["a truncated PNG", png.subarray(0, -9), 400, "cut short"],
    ["a truncated WebP", webp.subarray(0, -9), 400, "cut short"],
  ])("that is %s is refused and the old one kept", async (_what, bytes, status, cause) => {
    const [ann] = await newPlayers(server, "Ann");
    const kept = await upload(ann, jpeg);
    const answer = await ann.request("PUT", "/api/me/picture", bytes, { "content-type": "image/png" });
    expect([answer.status, answer.body.error.message]).toEqual([status, expect.stringContaining(cause)]);
    expect((await ann.get("/api/me")).player.picture).toBe(kept);
  });

  test("is deleted when replaced or removed, and another player's copy is not", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const ids = [await upload(ann, png), await upload(ann, jpeg), await upload(bob, png)];
    const statuses = () => Promise.all(ids.map(async (id) => (await ann.request("GET", `/api/pictures/${id}`)).status));
    expect(await statuses()).toEqual([404, 200, 200]);
    await ann.ok("DELETE", "/api/me/picture");
    expect(await statuses()).toEqual([404, 404, 200]);
    expect((await ann.request("GET", `/api/pictures/${ids[0]}`)).headers.get("cache-control")).toBe("no-store");
  });

  test("that a host took down stays down there when uploaded again", async () => {
    const [ann, bob] = await newPlayers(server, "Ann", "Bob");
    const tables = [await ann.openTable(), await ann.openTable()];
    for (const code of tables) await bob.send(code, { type: "join" });
    const shown = () => Promise.all(tables.map(async (code) => (await ann.view(code)).players[0].picture));
    const rude = await upload(bob, png);
    expect(await shown()).toEqual([rude, rude]);

    await ann.send(tables[0], { type: "remove_picture", playerId: bob.id });
    await bob.ok("DELETE", "/api/me/picture");
    expect(await shown()).toEqual([null, null]);
    await upload(bob, png);
    expect(await shown()).toEqual([null, rude]);
    const polite = await upload(bob, jpeg);
    expect(await shown()).toEqual([polite, polite]);
  });
});

describe("a link", () => {
  const make = async (client: Client, kind: string) => (await client.ok("POST", "/api/me/links", { kind })).secret;
  const use = (step: string, secret: string) =>
    new Client(server.url).request("POST", `/api/links/${step}`, { secret });

  test("to a device survives a preview and signs in exactly one of those who race for it", async () => {
    const [ann] = await newPlayers(server, "Ann");
    const secret = await make(ann, "device");
    expect((await use("preview", secret)).body).toEqual({
      kind: "device",
      player: { id: ann.id, name: "Ann", picture: null },
    });

    const claims = await Promise.all([1, 2, 3].map(() => use("claim", secret)));
    const [won, ...lost] = claims.sort((a, b) => a.status - b.status);
    for (const { body } of lost) expect(body.error.message).toContain("already been used");
    expect(won.headers.get("set-cookie")).toContain(won.body.token);
    const phone = Object.assign(new Client(server.url), { token: won.body.token });
    for (const device of [ann, phone]) expect((await device.get("/api/me")).player.id).toBe(ann.id);
  });

  test("for recovery works again and again, until a new one is made", async () => {
    const [ann] = await newPlayers(server, "Ann");
    await make(ann, "device");
    expect(await ann.get("/api/me/links")).toEqual({ recovery: false });
    const old = await make(ann, "recovery");
    await make(ann, "device");
    expect(await ann.get("/api/me/links")).toEqual({ recovery: true });
    for (const _time of [1, 2]) expect((await use("claim", old)).body.id).toBe(ann.id);

    const fresh = await make(ann, "recovery");
    expect((await use("claim", old)).body.error.message).toContain("replaced");
    expect((await use("claim", fresh)).body.id).toBe(ann.id);
  });
});

const WRITES: [string, string, object?][] = [
  ["PATCH", "/api/me", { name: "Ann" }],
  ["PUT", "/api/me/picture", png],
  ["DELETE", "/api/me/picture"],
  ["POST", "/api/me/links", { kind: "device" }],
];

test("every change to a profile needs a player, and counts against their commands", async () => {
  const limited = await ownServer([]);
  const [ann] = await newPlayers(limited, "Ann");
  for (const write of WRITES) {
    expect((await new Client(limited.url).request(...write)).status).toBe(401);
    let status = 200;
    for (let sent = 0; sent < 1000 && status < 300; sent += 20) {
      const answers = await Promise.all(Array.from({ length: 20 }, () => ann.request(...write)));
      status = Math.max(...answers.map((answer) => answer.status));
    }
    expect(status).toBe(429);
  }
});
