import fc from "fast-check";
import { expect, test } from "vitest";
import { Client, playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

const server = sharedServer();

test("a watcher's updates add up to the server's view, and then stop", async () => {
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const start = await startGame([ann, bob], { bots: 2 });
  const watcher = await Watcher.open(new Client(server.url), start.code);
  const end = await playOut([ann, bob], start);
  await watcher.ask({ type: "ping" });
  expect({ ...watcher.view, now: 0 }).toEqual({ ...end, now: 0 });
  expect((await ann.after(end.code, end.seq)).seq).toBe(end.seq);
});

test("a command is answered by its id, after the update that it caused", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const socket = await Watcher.open(ann, await ann.openTable());
  expect(socket.frames[0].youId).toBe(ann.id);
  expect(await socket.ask({ type: "join", id: "a" })).toEqual({ type: "ok", id: "a" });
  expect(socket.view.players).toHaveLength(1);
  expect(await socket.ask({ type: "join", id: "a" })).toEqual({ type: "ok", id: "a" });
  expect(await socket.ask({ type: "join", id: "b" })).toMatchObject({ id: "b", error: { code: "already_seated" } });
});

test("a stranger, or another site's page with my cookie, can only watch", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  for (const headers of [{}, { cookie: `peril_token=${ann.token}`, origin: "http://127.0.0.1:1" }]) {
    const socket = await Watcher.open(ann, code, headers);
    expect((await socket.ask({ type: "join" })).error.code).toBe("unauthenticated");
  }
});

test("an unknown table closes the socket with its own code", async () => {
  expect(await Watcher.connect(new Client(server.url), "ZZZZZZ").closed).toBe(4404);
});

test("no message brings the server down", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const socket = await Watcher.open(ann, code);
  const junk = fc.oneof(fc.json(), fc.string(), fc.uint8Array());
  for (const frame of [
    "null",
    '{"type":{"toString":1}}',
    '{"__proto__":1}',
    ...fc.sample(junk, { seed: 1, numRuns: 200 }),
  ]) {
    expect((await socket.ask(frame)).error.code).toBe("invalid");
  }
  expect((await socket.ask({ type: "join", id: "big", pad: "x".repeat(5000) })).error.code).toBe("too_large");
  socket.socket.send("x".repeat(200_000));
  await socket.closed;

  const broken = await Watcher.open(ann, code);
  broken.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
  await broken.closed;
  expect((await ann.view(code)).seq).toBe(1);
});
