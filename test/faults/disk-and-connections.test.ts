import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { moveIn, playOut, startGame } from "../support/client.ts";
import { findProgram, needs } from "../support/programs.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

const prlimit = findProgram(["prlimit"]);

test.runIf(needs("prlimit", prlimit))(
  "with no room to write, commands are refused, and play resumes by itself",
  async () => {
    const server = await ownServer();
    // The system then fails every write to a file, as it does on a full disk.
    const allowFilesOf = (bytes) => execFileSync(prlimit, ["--pid", String(server.child.pid), `--fsize=${bytes}:`]);
    const players = await newPlayers(server, "Ann", "Bob");
    const [ann] = players;
    const start = await startGame(players);
    const bots = await ann.openTable({ pace: "brisk" });
    for (const type of ["add_bot", "add_bot", "add_bot", "start"]) await ann.send(bots, { type });
    const mover = players.find(({ id }) => id === start.perilId);
    const health = async () => (await ann.request("GET", "/healthz")).status;

    allowFilesOf(1);
    const refused = await mover.request("POST", `/api/tables/${start.code}/commands`, { ...moveIn(start), id: "once" });
    expect([refused.status, refused.body.error.code]).toEqual([503, "unavailable"]);
    expect(await health()).toBe(503);
    expect((await ann.view(start.code)).players).toEqual(start.players);
    const stalled = await ann.view(bots);
    expect((await ann.after(bots, stalled.seq)).seq).toBe(stalled.seq);

    allowFilesOf("unlimited");
    await expect.poll(health).toBe(200);
    await expect.poll(async () => (await ann.view(bots)).seq).toBeGreaterThan(stalled.seq);
    const moved = await mover.send(start.code, { ...moveIn(start), id: "once" });
    expect(moved.seq).toBe(start.seq + 1);
    expect((await playOut(players, moved)).lastGame.number).toBe(1);
  },
);

test("SIGTERM answers what is waiting, keeps what it acknowledged, and tells pages to reconnect", async () => {
  const server = await ownServer();
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const socket = await Watcher.open(ann, code);
  await socket.ask({ type: "join" });
  const waiting = ann.get(`/api/tables/${code}?after=9999&wait=25`);
  await expect.poll(async () => (await ann.get(`/api/tables/${code}/memory`)).table.subscribers).toBe(2);
  const commands = Array.from({ length: 200 }, (_, id) => ({ type: "ready", ready: true, id: String(id) }));
  for (const command of commands) socket.socket.send(JSON.stringify(command));
  await socket.ask({ type: "ping" });

  expect(await server.kill("SIGTERM")).toBe(0);
  expect(await socket.closed).toBe(1012);
  expect((await waiting).code).toBe(code);
  await server.start();
  expect((await ann.view(code)).seq).toBe(2 + commands.length);
  expect(server.output).not.toMatch(/error/i);
});

test("a client that stops reading is dropped, and the others carry on", async () => {
  const server = await ownServer();
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  for (let bot = 0; bot < 9; bot++) await ann.send(code, { type: "add_bot" });
  const [stuck, other] = [await Watcher.open(ann, code), await Watcher.open(ann, code)];

  stuck.socket.pause();
  // Far more views than the system's own buffers hold.
  for (let asked = 0; asked < 20_000; asked++) stuck.socket.send('{"type":"sync"}');
  await expect.poll(async () => (await ann.get(`/api/tables/${code}/memory`)).table.subscribers).toBe(1);
  expect(await other.ask({ type: "join", id: "j" })).toEqual({ type: "ok", id: "j" });
});
