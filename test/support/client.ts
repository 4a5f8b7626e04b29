import { freeNumbers } from "../../src/game/round.ts";
import type { TableView } from "../../src/protocol/view.ts";

/** A program that uses the HTTP API, as a stranger or, once named, as a player. */
export class Client {
  id = "";
  token = "";

  constructor(public url: string) {}

  static async named(url: string, name: string) {
    const client = new Client(url);
    const { id, token } = await client.ok("POST", "/api/players", { name });
    return Object.assign(client, { id, token });
  }

  async request(method: string, path: string, body?: unknown, headers = {}) {
    const raw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(this.url + path, {
      method,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(!raw && { "content-type": "application/json" }),
        ...headers,
      },
      body: raw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json");
    return { status: response.status, headers: response.headers, text, body: json ? JSON.parse(text) : undefined };
  }

  /** The answer's body. It throws on a refusal. */
  async ok(method: string, path: string, body?: unknown) {
    const answer = await this.request(method, path, body);
    if (answer.status >= 300)
      throw new Error(`${method} ${path} ${JSON.stringify(body)}: ${answer.status} ${answer.text}`);
    return answer.body;
  }

  get(path: string) {
    return this.ok("GET", path);
  }

  async openTable(rules = {}): Promise<string> {
    return (await this.ok("POST", "/api/tables", { rules: { pace: "instant", ...rules } })).code;
  }

  view(code: string): Promise<TableView> {
    return this.get(`/api/tables/${code}`);
  }

  /** The view once it has passed `seq`, or after a second. */
  after(code: string, seq: number): Promise<TableView> {
    return this.get(`/api/tables/${code}?after=${seq}&wait=1`);
  }

  send(code: string, command: object): Promise<TableView> {
    return this.ok("POST", `/api/tables/${code}/commands`, command);
  }

  /** The refusal's code, or undefined if the command was accepted. */
  async refusal(code: string, command: unknown): Promise<string | undefined> {
    return (await this.request("POST", `/api/tables/${code}/commands`, command)).body.error?.code;
  }
}

/** The first client owns the table. Everyone joins and the game starts. */
export async function startGame(clients: Client[], { rules = {}, bots = 0 } = {}) {
  const [owner] = clients;
  const code = await owner.openTable(rules);
  for (const client of clients) await client.send(code, { type: "join" });
  for (let bot = 0; bot < bots; bot++) await owner.send(code, { type: "add_bot" });
  for (const client of clients) await client.send(code, { type: "ready", ready: true });
  return owner.send(code, { type: "start" });
}

/** The command that a waited-for player would send: the lowest free numbers, or the roll. */
export function moveIn(view: TableView, moverId = view.waitingFor[0]) {
  const { game, round } = view;
  if (view.phase === "rolling") return { type: "roll", game, round };
  if (view.rules.mode === "vendetta") {
    const rivals = view.players.filter(({ id, lives }) => lives > 0 && id !== moverId);
    return { type: "give", game, round, targetId: rivals[round % rivals.length].id };
  }
  return { type: "pick", game, round, numbers: freeNumbers(view.players, view.die).slice(0, view.picksEach) };
}

/** Plays the clients' moves until the game is decided, or `until` says so. */
export async function playOut(clients: Client[], start: TableView, until = (_view: TableView) => false) {
  let view = start;
  while (view.game === start.game && view.phase !== "finished" && !until(view)) {
    const held = view.phase === "rolling" && view.status.until !== null;
    const mover = held ? undefined : clients.find(({ id }) => view.waitingFor.includes(id));
    view = await (mover ? mover.send(view.code, moveIn(view, mover.id)) : clients[0].after(view.code, view.seq));
  }
  return view;
}
