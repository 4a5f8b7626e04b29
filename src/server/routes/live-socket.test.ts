import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { openTables } from "../../../test/support/live-tables.ts";
import { createLimits } from "../limits/limits.ts";
import { LiveSocket } from "./live-socket.ts";

const ann = { id: "ann", name: "Ann" };

/** Ann's socket to a table of her own, once she has the first view. */
async function annsSocket({ browser = true, autoPong = true } = {}) {
  const table = await (await openTables()).tables.create({ name: "Test", ownerId: ann.id });
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, { autoPong });
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const frames = [];
  client.on("message", (data) => frames.push(JSON.parse(String(data))));
  const [socket, request] = await once(server, "connection");
  const live = new LiveSocket(
    socket,
    request.socket,
    {
      table,
      player: ann,
      browser,
      hearsReactions: false,
      takeExtraFrame: () => undefined,
      react: async () => undefined,
    },
    createLimits(true).frameBudget,
    console,
  );
  await once(client, "message");
  return { table, client, frames, socket, live };
}

test.each([
  ["browser", 2],
  ["program", 12],
])("a silent %s is pinged at check %i, and dropped at the next", async (kind, checks) => {
  const { client, socket, live } = await annsSocket({ browser: kind === "browser", autoPong: false });
  let pinged = false;
  client.on("ping", () => {
    pinged = true;
  });
  for (let check = 1; check < checks; check++) live.heartbeat();
  // Frames arrive in order, so any ping would come before this.
  socket.pong();
  await once(client, "pong");
  expect(pinged).toBe(false);
  live.heartbeat();
  await once(client, "ping");
  expect(socket.readyState).toBe(WebSocket.OPEN);
  live.heartbeat();
  expect((await once(client, "close"))[0]).toBe(1006);
});

test("a client that answers its pings stays", async () => {
  const { socket, live } = await annsSocket();
  for (let round = 0; round < 3; round++) {
    live.heartbeat();
    live.heartbeat();
    await once(socket, "pong");
  }
  expect(socket.readyState).toBe(WebSocket.OPEN);
});

test("an update and its answer leave in that order", async () => {
  const { client, frames } = await annsSocket();
  client.send('{"type":"add_bot","id":"one"}');
  while (frames.length < 3) await once(client, "message");
  expect(frames.slice(1)).toEqual([expect.any(Array), { type: "ok", id: "one" }]);
});

test("commands sent just before hanging up are carried out, in order", async () => {
  const { table, client } = await annsSocket();
  client.send('{"type":"add_bot"}');
  client.send('{"type":"join"}');
  client.close();
  await once(client, "close");
  await table.close();
  expect(table.state.seats.map(({ name }) => name)).toEqual(["Cog", "Ann"]);
});

test("a flood gets the answers that it was owed and one refusal, and nothing after it is carried out", async () => {
  const { table, client, frames } = await annsSocket();
  for (let ping = 0; ping < 210; ping++) client.send('{"type":"ping"}');
  client.send('{"type":"add_bot"}');
  expect((await once(client, "close"))[0]).toBe(4429);
  expect(frames.map(({ type }) => type)).toEqual(["view", ...Array(200).fill("pong"), "refused"]);
  await table.close();
  expect(table.state.seats).toEqual([]);
});

test("a player's flood of invalid commands closes the socket", async () => {
  const { client, frames } = await annsSocket();
  for (let command = 0; command < 210; command++) client.send('{"type":"pick"}');
  expect((await once(client, "close"))[0]).toBe(4429);
  expect(frames.at(-1).error.reason).toBe("too_many_frames");
});

test("a client that stops reading is dropped", async () => {
  const { table, client, socket } = await annsSocket();
  client.pause();
  // Far more than the system's own buffers hold.
  for (let update = 0; update < 500 && socket.readyState === WebSocket.OPEN; update++) {
    table.subscribers.publish({ ...table.view(), name: String(update).padEnd(100_000) }, []);
  }
  expect(socket.readyState).not.toBe(WebSocket.OPEN);
});
