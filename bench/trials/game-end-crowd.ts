// The watchers of the game-end trial. They have a process to themselves, so that they cannot slow the players' client.
import { once } from "node:events";
import { Agent, get } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { LeaderboardPage } from "../../src/protocol/schemas/leaderboards.ts";
import { headersOf, socketTo } from "../contenders/peril.ts";

/** "released" pages fetch the leaderboard at once, and "current" ones wait their share of `spreadMs`. */
export type Pages = "released" | "current";

const WATCHERS_AN_ADDRESS = 10;
const ARRIVING_AT_ONCE = 100;

const [port, code = "", count] = process.argv.slice(2);
let pages: Pages = "released";
let refetched = 0;

async function watch(watcher: number): Promise<void> {
  const visitor = 1 + Math.floor(watcher / WATCHERS_AN_ADDRESS);
  const options = { agent: new Agent({ keepAlive: true }), headers: headersOf(undefined, visitor) };
  async function fetchLeaderboard(): Promise<LeaderboardPage> {
    const request = get(`http://127.0.0.1:${port}/api/tables/${code}/leaderboard?offset=0`, options);
    const [response] = await once(request, "response");
    const body = await text(response);
    if (response.statusCode !== 200) throw new Error(body);
    return JSON.parse(body);
  }
  const socket = socketTo(Number(port), code, undefined, visitor);
  await once(socket, "message");
  let page = await fetchLeaderboard();
  socket.on("message", async (frame: Buffer) => {
    if (!frame.includes("leaderboardSeq")) return;
    if (pages === "current") await sleep(Math.random() * (page.spreadMs ?? 0));
    page = await fetchLeaderboard();
    if (++refetched % Number(count) === 0) process.send?.("all refetched");
  });
}

process.on("disconnect", () => process.exit());
process.on("message", (chosen: Pages) => {
  pages = chosen;
});
for (let first = 0; first < Number(count); first += ARRIVING_AT_ONCE) {
  await Promise.all(Array.from({ length: ARRIVING_AT_ONCE }, (_, next) => watch(first + next)));
}
process.send?.("all watching");
