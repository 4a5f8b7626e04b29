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

const PAGES = "/ /claim /in-world /privacy /operator /t/:code /t/:code/board /t/:code/games/:number";
const CLUB_PAGES = "/c/:code /c/:code/standings /c/:code/board /n/:code /n/:code/board";
const FILES = "/assets/:file /app/:file /invite.svg /:any";

/** Every method and path: the pages and their files, and each route that the server declares. */
export async function routesOf({ url }: { url: string }) {
  const { paths } = await new Client(url).get("/api/openapi.json");
  const declared = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method.toUpperCase(), path.replace(/{(\w+)}/g, ":$1")]),
  );
  return [...`${PAGES} ${CLUB_PAGES} ${FILES}`.split(" ").map((path) => ["GET", path]), ...declared];
}

/** The code that a route's `:code` takes: the club's, the night's or the table's. */
export function codeFor(route: string, night: { code: string; club: { code: string } }, tableCode: string) {
  if (/^\/(api\/clubs|c)\//.test(route)) return night.club.code;
  return /^\/(api\/nights|n)\//.test(route) ? night.code : tableCode;
}
