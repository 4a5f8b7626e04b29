import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CLOSE_NOT_FOUND, CLOSE_RESTARTING, CLOSE_SIGNED_OUT, type ServerFrame } from "../../protocol/frames.ts";
import { type ConnectionState, connect } from "./connection.ts";

class FakeSocket extends EventTarget {
  sent: Record<string, unknown>[] = [];
  closed = false;
  send(data: string) {
    this.sent.push(JSON.parse(data));
  }
  close() {
    this.closed = true;
  }
  says(frame: ServerFrame) {
    this.dispatchEvent(Object.assign(new Event("message"), { data: JSON.stringify(frame) }));
  }
  greets(seq = 1, now = 1000) {
    this.says({ type: "view", view: { seq, now, players: [] }, youId: "ann" });
  }
  drops(code = 1006) {
    this.dispatchEvent(Object.assign(new Event("close"), { code }));
  }
}

function connected() {
  const sockets: FakeSocket[] = [];
  const states: ConnectionState[] = [];
  const seqs: number[] = [];
  const socket = () => sockets.at(-1) as FakeSocket;
  const connection = connect(
    () => {
      sockets.push(new FakeSocket());
      return socket();
    },
    {
      onState: (state) => states.push(state),
      onView: ({ seq }) => seqs.push(seq),
      onUpdate: ({ seq }) => seqs.push(seq),
    },
  );
  return { connection, sockets, socket, states, seqs };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("updates follow on from the view, and a gap asks once for a fresh one", () => {
  const { socket, seqs } = connected();
  socket().greets(1);
  for (const seq of [2, 4, 5]) socket().says([seq, 1000, [{ type: "status_ended" }], {}]);
  socket().greets(5);
  socket().says([6, 1000, [{ type: "status_ended" }], {}]);
  expect(seqs).toEqual([1, 2, 5, 6]);
  expect(socket().sent).toEqual([{ type: "sync" }]);
});

test("each command gets its own answer", async () => {
  const { connection, socket } = connected();
  socket().greets();
  const answers = [connection.send({ type: "join", id: "a" }), connection.send({ type: "start", id: "b" })];
  const error = { code: "not_ready", message: "Bob is not ready." } as const;
  socket().says({ type: "refused", id: "b", error });
  socket().says({ type: "ok", id: "a" });
  expect(await Promise.all(answers)).toEqual([null, error]);
});

test("an unanswered command is sent again with the same id after a reconnect", () => {
  const { connection, sockets, socket, states } = connected();
  void connection.send({ type: "join" });
  expect(socket().sent).toEqual([]);
  socket().greets();
  socket().drops();
  vi.advanceTimersByTime(250);
  socket().greets();
  expect(sockets[0]?.sent).toEqual([{ type: "join", id: expect.stringMatching(/^[\w-]{12}$/) }]);
  expect(sockets[1]?.sent).toEqual(sockets[0]?.sent);
  expect(states).toEqual(["live", "reconnecting", "live"]);
});

test("five silent seconds bring a ping, and four more a new socket", () => {
  const { sockets, socket, states } = connected();
  socket().greets();
  vi.advanceTimersByTime(5000);
  expect(socket().sent).toEqual([{ type: "ping" }]);
  vi.advanceTimersByTime(4000);
  expect(states).toEqual(["live", "reconnecting"]);
  vi.advanceTimersByTime(250);
  expect(sockets.map(({ closed }) => closed)).toEqual([true, false]);
});

test("a pong keeps the socket", () => {
  const { socket, states } = connected();
  socket().greets();
  vi.advanceTimersByTime(8000);
  socket().says({ type: "pong", now: 9000 });
  vi.advanceTimersByTime(8000);
  expect(states).toEqual(["live"]);
});

test("a connect that hangs is abandoned, and is not heard if it wakes", () => {
  const { sockets, seqs } = connected();
  vi.advanceTimersByTime(4250);
  sockets[0]?.greets();
  expect(sockets).toHaveLength(2);
  expect(seqs).toEqual([]);
});

test("retries slow down, but never to more than three seconds apart", () => {
  const { socket } = connected();
  const waits = Array.from({ length: 20 }, () => {
    const since = performance.now();
    socket().drops();
    vi.advanceTimersToNextTimer();
    return performance.now() - since;
  });
  expect(waits[0]).toBeLessThanOrEqual(250);
  expect(Math.min(...waits.slice(4))).toBeGreaterThanOrEqual(1500);
  expect(Math.max(...waits)).toBeLessThanOrEqual(3000);
});

test("a probe pings a live socket and cuts short the wait for a new one", () => {
  const { connection, sockets, socket } = connected();
  socket().greets();
  connection.probe();
  expect(socket().sent).toEqual([{ type: "ping" }]);
  socket().drops();
  connection.probe();
  expect(sockets).toHaveLength(2);
});

test("an unknown table is final", async () => {
  const { connection, socket, states } = connected();
  const answer = connection.send({ type: "join" });
  socket().drops(CLOSE_NOT_FOUND);
  expect(await answer).toMatchObject({ code: "not_found" });
  expect(states).toEqual(["not_found"]);
  expect(vi.getTimerCount()).toBe(0);
});

test("the clock is the server's, whatever the device's says and however late an update comes", () => {
  const { connection, socket } = connected();
  socket().greets(1, 50_000);
  vi.setSystemTime(0);
  vi.advanceTimersByTime(700);
  socket().says([2, 50_100, [{ type: "status_ended" }], {}]);
  expect(connection.now()).toBe(50_700);
});

test.each([
  ["an hour", 3_600_000, { type: "clock_set_back", by: 3_600_000 }],
  ["five seconds", 5000, { type: "clock_set_back", by: 5000 }],
  ["an hour while the table was idle", 3_600_000, { type: "status_ended" }],
])("the clock follows at once when the server's is set back %s", (_, by, event) => {
  const { connection, socket } = connected();
  socket().greets(1, 9_000_000);
  socket().says([2, 9_000_000 - by, [event], {}]);
  expect(connection.now()).toBe(9_000_000 - by);
});

test("a reaction is never sent again after a reconnect", async () => {
  const { connection, socket } = connected();
  socket().greets();
  const answer = connection.send({ type: "react", reaction: "laugh" });
  expect(socket().sent).toMatchObject([{ type: "react" }]);
  socket().drops();
  vi.advanceTimersByTime(250);
  socket().greets();
  expect(socket().sent).toEqual([]);
  expect(await answer).toBeNull();
});

test("after a restart a busy server is given fifteen seconds, but after a silent drop only four", () => {
  const { connection, sockets, socket } = connected();
  socket().greets();
  socket().drops(CLOSE_RESTARTING);
  vi.advanceTimersByTime(15_000);
  expect(sockets).toHaveLength(2);
  socket().greets();
  expect(connection.droppedSilently()).toBe(false);

  vi.advanceTimersByTime(9250);
  expect(sockets).toHaveLength(3);
  vi.advanceTimersByTime(4500);
  expect(sockets).toHaveLength(4);
  expect(connection.droppedSilently()).toBe(true);
});

test("a command is not sent again once its player is signed out, and the page goes on watching", async () => {
  const { connection, socket, states } = connected();
  socket().greets();
  const answer = connection.send({ type: "join" });
  const error = { code: "unauthenticated", reason: "signed_out" };
  socket().says({ type: "refused", id: null, error });
  socket().drops(CLOSE_SIGNED_OUT);
  expect(await answer).toEqual(error);
  vi.advanceTimersByTime(250);
  socket().greets();
  expect(socket().sent).toEqual([]);
  expect(states).toEqual(["live", "reconnecting", "live"]);
});
