// How much one address can make the database grow, by each way of trying.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import type { TableView } from "../../src/protocol/view.ts";
import { sqliteFileIn } from "../../src/store/database/sqlite.ts";
import { type Credentials, headersOf, post, publicPeril } from "../contenders/peril.ts";
import { MeasuredServer } from "../measured-server.ts";
import { pictureOf } from "./picture.ts";

const SECONDS = Number(process.env.BENCH_SECONDS ?? 300);
const WANTED = new RegExp(process.env.BENCH_STORAGE ?? "");
const VISITOR = 1;

let refusedForStorage = false;

/** Sets up, and gives the steps that are then repeated side by side. */
type Abuse = (port: number) => Promise<(() => Promise<unknown>)[]>;

const ABUSES: Record<string, Abuse> = {
  async "50 tables of instant bots, one owner"(port) {
    const owner = await newPlayer(port);
    return times(50, () => botGames(port, owner));
  },
  "50 tables of instant bots, 50 owners": (port) => times(50, async () => botGames(port, await newPlayer(port))),
  async "9 renames a second, at 100 tables"(port) {
    const owner = await newPlayer(port);
    await times(100, async () => {
      const { code } = await post<TableView>(port, "tables", {}, owner, VISITOR);
      await insist(port, `tables/${code}/commands`, { type: "join" }, owner);
    });
    return [() => Promise.all([send(port, "PATCH", "me", { name: randomUUID().slice(0, 20) }, owner), sleep(111)])];
  },
  "the largest pictures, each for a new player": async (port) => [
    async () => {
      const player = await send(port, "POST", "players", { name: "Troll" });
      if (player.ok) await send(port, "PUT", "me/picture", pictureOf(256 * 1024), JSON.parse(player.text));
    },
  ],
  "sign-in links for 50 players": (port) =>
    times(50, async () => {
      const player = await newPlayer(port);
      return () => Promise.all([send(port, "POST", "me/links", { kind: "device" }, player), sleep(100)]);
    }),
};

/** Each abuse runs until it is first refused for storage, and the rest of its hour is projected from what follows. */
export async function storage(): Promise<void> {
  for (const [name, abuse] of Object.entries(ABUSES).filter(([name]) => WANTED.test(name))) {
    await MeasuredServer.use(publicPeril, async (server) => {
      const [atStart, began] = [megabytesOf(server), performance.now()];
      const seconds = (): number => (performance.now() - began) / 1000;
      refusedForStorage = false;
      let running = true;
      const load = (await abuse(server.port)).map(async (step) => {
        while (running) await step();
      });
      while (!refusedForStorage && seconds() < 3600) await sleep(100);
      const [before, refusedAt] = [megabytesOf(server) - atStart, seconds()];
      await sleep(SECONDS * 1000);
      const anHour = ((megabytesOf(server) - atStart - before) * 3600) / SECONDS;
      running = false;
      await Promise.all(load);
      const firstHour = before + (anHour * (3600 - refusedAt)) / 3600;
      const first = `${before.toFixed(1)} MB until refused after ${refusedAt.toFixed(0)} s`;
      console.log(`${name}: ${first}, then ${anHour.toFixed(0)} MB an hour: ${firstHour.toFixed(0)} MB in the first`);
    });
  }
}

/** The database's pages, those still in its write-ahead log included. */
function megabytesOf(server: MeasuredServer): number {
  const database = new Sqlite(sqliteFileIn(server.data), { readonly: true });
  const bytes = database
    .prepare("select page_count * page_size from pragma_page_count, pragma_page_size")
    .pluck()
    .get();
  database.close();
  return Number(bytes) / 1e6;
}

async function botGames(port: number, owner: Credentials): Promise<() => Promise<unknown>> {
  const { code } = await post<TableView>(port, "tables", { rules: { pace: "instant" } }, owner, VISITOR);
  const commands = `tables/${code}/commands`;
  await times(4, () => insist(port, commands, { type: "add_bot" }, owner));
  return async () => {
    if (!(await send(port, "POST", commands, { type: "start" }, owner)).ok) await sleep(500);
  };
}

function times<Made>(length: number, make: () => Promise<Made>): Promise<Made[]> {
  return Promise.all(Array.from({ length }, make));
}

function newPlayer(port: number): Promise<Credentials> {
  return post(port, "players", { name: "Troll" }, undefined, VISITOR);
}

async function insist(port: number, path: string, body: object, player: Credentials): Promise<void> {
  while ((await send(port, "POST", path, body, player)).status === 429) await sleep(200);
}

async function send(
  port: number,
  method: string,
  path: string,
  body: object,
  player?: Credentials,
): Promise<{ ok: boolean; status: number; text: string }> {
  const response = await fetch(`http://127.0.0.1:${port}/api/${path}`, {
    method,
    headers: headersOf(player, VISITOR),
    body: body instanceof Buffer ? body : JSON.stringify(body),
  });
  const text = await response.text();
  refusedForStorage ||= /"too_much_(stored|played)"/.test(text);
  return { ok: response.ok, status: response.status, text };
}
