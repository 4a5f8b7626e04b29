import { randomUUID } from "node:crypto";
import { Client } from "../support/client.ts";
import { Watcher } from "../support/socket.ts";

/** A client whose requests a trusted proxy says come from this address. */
export class Remote extends Client {
  constructor(
    url: string,
    readonly address: string,
  ) {
    super(url);
  }

  override request(method: string, path: string, body?: unknown, headers = {}) {
    return super.request(method, path, body, { "x-forwarded-for": this.address, ...headers });
  }

  async named(name = "Ann") {
    const { id, token } = await this.ok("POST", "/api/players", { name });
    return Object.assign(new Remote(this.url, this.address), { id, token });
  }

  socket(code: string) {
    const identity = this.token && { authorization: `Bearer ${this.token}` };
    return Watcher.connect(this, code, { "x-forwarded-for": this.address, ...identity });
  }

  /** How many in a row are answered before a 429. */
  async untilLimited(method: string, path: string, body?: unknown) {
    let answered = 0;
    while (answered < 2500 && (await this.request(method, path, body)).status !== 429) answered++;
    return answered;
  }
}

export function inworldCall({ token = "", object = randomUUID(), owner = object, cursor = "" } = {}) {
  return `call|1|1|run|${token}|${object}|${cursor}|0\nowner|${owner}|Olga|olga`;
}

const at = (method: string, paths: string, within = "") => paths.split(" ").map((path) => `${method} ${within}${path}`);

export const ROUTES = [
  ...at("GET", "/ /claim /in-world /t/:code /t/:code/board /t/:code/games/:number /assets/:file /app/:file /:any"),
  ...at("GET", "/healthz /metrics /api/openapi.json"),
  ...at("GET", "me me/games me/links server kit kit/:file pictures/:id tables/:code", "/api/"),
  ...at("GET", "me events games games/:number games/:number/odds live debug memory", "/api/tables/:code/"),
  ...at("GET", "leaderboard leaderboard/export newcomers", "/api/tables/:code/"),
  ...at("POST", "players tables practice me/links links/preview links/claim inworld", "/api/"),
  ...at("POST", "commands leaderboard/merge leaderboard/import", "/api/tables/:code/"),
  ...at("PUT", "me/picture tables/:code/me/picture", "/api/"),
  ...at("DELETE", "me/picture tables/:code/me/picture tables/:code/me", "/api/"),
  "DELETE /api/tables/:code/leaderboard/rows/:playerId",
  ...at("POST", "links/operator tables/:code/reports", "/api/"),
  ...at("GET", "operator api/operator/session", "/"),
  "PATCH /api/me",
  ...at("GET", "/privacy /invite.svg /api/me/sessions"),
  ...at("DELETE", "sessions session", "/api/me/"),
];
