// Eight anonymous loops on one route, from one address, against the waits of players at another table.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { PART_COUNT, TEXTURE_NAMES } from "../../src/inworld/furniture/index.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { Bystander, compareWaits } from "../bystander.ts";
import { type Credentials, headersOf, post, publicPeril } from "../contenders/peril.ts";
import { MeasuredServer } from "../measured-server.ts";

const LOOPS = 8;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 30);
/** A pattern for the names of the loops to run. */
const WANTED = new RegExp(process.env.BENCH_LOOPS ?? "");

type Ask = () => [path: string, body?: string];

// Node's own client, since `fetch` costs more than the server's answer does.
const agent = new Agent({ keepAlive: true });

export async function loops(): Promise<void> {
  await MeasuredServer.use(publicPeril, async (server) => {
    const asks = Object.entries(await asksOf(server.port)).filter(([name]) => WANTED.test(name));
    await Bystander.use(server.port, async (bystander) => {
      for (const [index, [name, ask]] of asks.entries()) {
        const quiet = await bystander.quiet(SECONDS / 3);
        const before = await server.read();
        const answers: Answered[] = [];
        const loaded = await bystander.during(() => loop(server.port, ask, index + 1, answers));
        const share = ((await server.read()).cpu - before.cpu) / (SECONDS * 1e4);
        const load = `${(answers.length / SECONDS).toFixed(0)} a second, ${share.toFixed(0)}% of a core`;
        const refused = answers.find((answer) => answer.refused);
        const end = refused ? `refused after ${refused.seconds.toFixed(0)} s` : "not yet refused";
        console.log(`${name}: ${compareWaits(loaded, quiet)}; ${load}, ${end}`);
      }
    });
  });
}

interface Answered {
  refused: boolean;
  seconds: number;
}

async function loop(port: number, ask: Ask, visitor: number, answers: Answered[]): Promise<void> {
  const began = performance.now();
  const seconds = (): number => (performance.now() - began) / 1000;
  const run = async (): Promise<void> => {
    while (seconds() < SECONDS) {
      const [path, body] = ask();
      const options = { host: "127.0.0.1", port, path, agent, headers: headersOf(undefined, visitor) };
      const sent = request({ ...options, method: body ? "POST" : "GET" }).end(body);
      const [response] = (await once(sent, "response")) as [IncomingMessage];
      const answer = await buffer(response);
      const status = response.statusCode ?? 0;
      if (status !== 200 && status !== 429) throw new Error(`${path} answered ${status}.`);
      // An object that cannot have a table is told so in its hover text.
      const refused = status === 429 || (body !== undefined && /Too(%20| )many/.test(answer.toString()));
      answers.push({ refused, seconds: seconds() });
    }
  };
  await Promise.all(Array.from({ length: LOOPS }, run));
}

async function asksOf(port: number): Promise<Record<string, Ask>> {
  const code = await tableWithALongGame(port);
  const table = `/api/tables/${code}`;
  const object = randomUUID();
  const rezzed = await fetch(`http://127.0.0.1:${port}/api/inworld`, { method: "POST", body: call(object) });
  const token = /^token\|(.*)/m.exec(await rezzed.text())?.[1];
  return {
    odds: () => [`${table}/games/1/odds`],
    events: () => [`${table}/events?after=${Math.floor(Math.random() * 100)}`],
    "in-world, one table": () => ["/api/inworld", call(object, token)],
    "in-world, new tables": () => ["/api/inworld", call(randomUUID())],
    "in-world, forged tokens": () => ["/api/inworld", call(randomUUID(), randomUUID())],
    record: () => [`${table}/games/1`],
    games: () => [`${table}/games`],
    view: () => [table],
    leaderboard: () => [`${table}/leaderboard`],
    openapi: () => ["/api/openapi.json"],
    metrics: () => ["/metrics"],
    page: () => [`/t/${code}`],
    invite: () => [`/invite.svg?link=http://${randomUUID()}.example/t/${code}`],
    kit: () => ["/api/kit/peril-dice-kit.zip"],
  };
}

/** The first call of an object with all its furniture, which is the costliest to answer. */
function call(object: string, token = ""): string {
  const furniture = ["furniture", PART_COUNT, ...TEXTURE_NAMES].join("|");
  return `call|2|1|run|${token}|${object}||1\nowner|${object}|Olga|olga\n${furniture}`;
}

async function tableWithALongGame(port: number): Promise<string> {
  const owner = await post<Credentials>(port, "players", { name: "Owner" });
  const { code } = await post<TableView>(port, "tables", { rules: { pace: "instant" } }, owner);
  for (const type of [...Array(10).fill("add_bot"), "start"])
    await post(port, `tables/${code}/commands`, { type }, owner);
  while (!(await fetch(`http://127.0.0.1:${port}/api/tables/${code}/games/1/odds`)).ok) await sleep(200);
  return code;
}
