import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";
import type { TableEvent } from "../../src/game/events.ts";
import type { HouseRules } from "../../src/game/house-rules.ts";
import type { Control } from "../../src/inworld/furniture/index.ts";
import { Throttle } from "../../src/server/limits/throttle.ts";
import { startServer } from "../../src/server/server.ts";
import { openSqlite } from "../../src/store/database/sqlite.ts";
import { Store } from "../../src/store/store.ts";
import { Client } from "./client.ts";
import { fakeClock, pass } from "./live-tables.ts";
import { scratchFolder } from "./scratch.ts";
import { type Avatar, avatar, Terminal } from "./terminal.ts";
import { FurnishedTerminal } from "./terminal-furniture.ts";

export const ATLAS = "a71a5000-0000-4000-8000-000000000001";

const SEATS = Array.from({ length: 10 }, (_, seat) => `seat${seat + 1}`);
/** The finished table's child prims. */
export const PARTS = Object.fromEntries(
  ["scoreboard", "status", "dice", "leaderboard", "screen", ...SEATS].map((part, index) => [part, index + 2]),
);

export const AWKWARD_NAMES = [
  "Þórhildur Ævarsdóttir Öndverðarnesi",
  "Þórhildur Ævarsdóttir Öndverðarnesi",
  "Þórhildur Ævarsdóttir Öndverðarholti",
  "龍".repeat(64),
  "👨‍👩‍👧‍👦".repeat(10),
  "Ünï|cödé %7C 100%, a:b ~ [x] <1,2,3> end",
  "< Back",
  "%|".repeat(30).concat("é"),
  "مُحَمَّد بن عبد الرحمن الطويل جدا",
  "Александра Константиновна Преображенская-Задунайская",
];

/** Numbers from 0 up to 1, the same for the same seed. */
export function seededRandom(seed: number) {
  let draws = 0;
  return () => createHash("sha1").update(`${seed}:${draws++}`).digest().readUInt32BE() / 2 ** 32;
}

/** A throttled request would wait for ever on a stopped clock, so the clock runs for as long as one waits. */
function passTimeWhileThrottled() {
  const { turn } = Throttle.prototype;
  const spy = vi.spyOn(Throttle.prototype, "turn").mockImplementation(async function (key) {
    const served = turn.call(this, key);
    while ((await Promise.race([served, setImmediate("waiting")])) === "waiting") await pass(10);
    return served;
  });
  onTestFinished(() => spy.mockRestore());
}

/** A server in this process, on a real socket and real SQLite. Only the clock and the dice are fake. */
export async function localServer() {
  fakeClock();
  passTimeWhileThrottled();
  const dice = vi.spyOn(Math, "random").mockImplementation(seededRandom(0));
  const folder = scratchFolder();
  let seeds = 0;
  const start = async () => {
    const store = new Store(await openSqlite(folder));
    const settings = { host: "127.0.0.1", port: 0, rateLimit: true, webDirectory: `${process.cwd()}/dist/web` };
    const running = await startServer(store, settings, () => (++seeds).toString(16).padStart(64, "0"));
    return { store, url: `http://127.0.0.1:${running.port}`, stop: running.close };
  };
  const server = {
    ...(await start()),
    data: folder,
    async restart(downtime = 0) {
      await server.stop();
      vi.advanceTimersByTime(downtime);
      Object.assign(server, await start());
    },
  };
  onTestFinished(async () => {
    await server.stop();
    dice.mockRestore();
  });
  return server;
}

type LocalServer = Awaited<ReturnType<typeof localServer>>;

/** The table that an object was last told is its own. */
export function codeOf(terminal: Terminal) {
  return terminal
    .toldTo(terminal.owner)
    .flatMap((text) => /\/t\/(\w+)$/.exec(text)?.[1] ?? [])
    .at(-1);
}

interface Setup extends Partial<Pick<Terminal, "parts" | "atlas" | "grid">> {
  server?: LocalServer;
  owner?: Avatar;
  Script?: typeof Terminal;
  rules?: Partial<HouseRules>;
  /** Avatars with these names take seats. */
  names?: string[];
  bots?: number;
}

/** An object with its own table, whose owner has no seat. `host` is that owner in a browser. */
export async function rezTable({
  server: given,
  owner = avatar("Olive Owner"),
  Script = Terminal,
  rules,
  names = [],
  bots = 0,
  ...build
}: Setup = {}) {
  const server = given ?? (await localServer());
  const terminal = Object.assign(new Script(server, owner), build);
  await terminal.settle();
  const code = codeOf(terminal);
  await terminal.touch(owner);
  await terminal.press(owner, "Host menu", "Open in browser");
  const host = await followLink(server, terminal.toldTo(owner).at(-1));
  const command = (sent: object) => Object.assign(host, { url: server.url }).send(code, sent);
  if (rules) await command({ type: "set_rules", rules });
  const avatars = names.map((name) => avatar(name));
  await terminal.touch(...avatars);
  for (let bot = 0; bot < bots; bot++) await command({ type: "add_bot" });
  await terminal.settle();

  const view = () => new Client(server.url).view(code);
  return {
    ...{ server, terminal, owner, code, host, avatars, command, view },
    names: async () => (await view()).players.map(({ name }) => name),
    events: (): Promise<TableEvent[]> => server.store.logs.events(code, 0),
    idOf: async (who: Avatar) => (await server.store.avatars.find(code, who.key)).id,
    /** Every seated avatar presses Ready, and the host starts. */
    async start() {
      for (const who of avatars) terminal.reportAnswer(who, "Ready");
      await terminal.settle();
      await command({ type: "start" });
      await terminal.settle();
    },
    /** The owner opens the host menu and presses these buttons. */
    async hostMenu(...labels: string[]) {
      await terminal.touch(owner);
      await terminal.press(owner, "Host menu", ...labels);
    },
  };
}

/** The same with furniture. The avatars sit down, and play by touch. */
export async function rezFurniture({ names = [], ...setup }: Setup & Partial<FurnishedTerminal> = {}) {
  const table = await rezTable({ ...setup, Script: FurnishedTerminal });
  const terminal = table.terminal as FurnishedTerminal;
  const avatars = names.map((name) => avatar(name));
  for (const who of avatars) await terminal.sit(who);
  return {
    ...{ ...table, terminal, avatars },
    async touch(who: Avatar, control: Control) {
      terminal.reportControl(who, control, await table.view());
      await terminal.settle();
    },
    async start() {
      for (const who of avatars) terminal.reportControl(who, "ready", await table.view());
      await terminal.settle();
      await table.command({ type: "start" });
      await terminal.settle();
    },
  };
}

export type RezzedTable = Awaited<ReturnType<typeof rezTable>>;

/** Signs in with the link in a message, as a browser would. */
export async function followLink({ url }: { url: string }, message: string) {
  const client = new Client(url);
  const { id, token } = await client.ok("POST", "/api/links/claim", { secret: message.split("#").at(-1) });
  return Object.assign(client, { id, token });
}

/** The avatars make their moves until `done`, or else until the game is decided. */
export async function playOn({ terminal, avatars, view }: RezzedTable, done?: () => unknown) {
  const { game } = await view();
  for (let calls = 0; calls < 500; calls++) {
    if (done ? await done() : (await view()).lastGame?.number === game) return terminal.settle();
    for (const who of avatars) {
      const label = terminal.dialogs.get(who.key)?.buttons.find((button) => /^(Roll|Pick for me)$/.test(button));
      if (label) terminal.reportAnswer(who, label);
    }
    await terminal.next();
  }
  expect.fail("The game never got there.");
}
