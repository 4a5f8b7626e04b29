import { beforeAll, describe } from "vitest";
import type { ClubStanding, ClubView } from "../../src/protocol/schemas/clubs.ts";
import { Client } from "./client.ts";
import { hasPostgres, usePostgres } from "./postgres.ts";
import { ServerProcess } from "./server-process.ts";
import { sharedServer } from "./shared-server.ts";

/** A club, as one client uses it. */
export class ClubClient {
  readonly path: string;

  constructor(
    readonly client: Client,
    readonly code: string,
  ) {
    this.path = `/api/clubs/${code}`;
  }

  static async found(owner: Client, body = {}) {
    return new ClubClient(owner, (await owner.ok("POST", "/api/clubs", { name: "The Crypt", ...body })).code);
  }

  as(client: Client) {
    return new ClubClient(client, this.code);
  }

  view(): Promise<ClubView> {
    return this.client.get(this.path);
  }

  send(command: object): Promise<ClubView> {
    return this.client.ok("POST", `${this.path}/commands`, command);
  }

  /** The refusal's status and reason, or undefined if the command was accepted. */
  async refusal(command: unknown) {
    return refusalIn(await this.client.request("POST", `${this.path}/commands`, command));
  }

  async openTable(): Promise<string> {
    return (await this.client.ok("POST", `${this.path}/tables`, { rules: { pace: "instant" } })).code;
  }

  async invite(): Promise<string> {
    return (await this.client.ok("POST", `${this.path}/invites`)).invite;
  }

  /** Each row as "name wins-losses". */
  async tallies(season: number | string = ""): Promise<string[]> {
    const { rows } = await this.client.get(`${this.path}/standings?season=${season}`);
    return rows.map(({ name, wins, losses }: ClubStanding) => `${name} ${wins}-${losses}`);
  }
}

export function refusalIn({ status, body }: Awaited<ReturnType<Client["request"]>>) {
  return body?.error && `${status} ${body.error.reason}`;
}

/** Seats two players at an empty table, and starts their game. */
export async function startDuel(code: string, first: Client, second: Client) {
  for (const client of [first, second]) await client.send(code, { type: "join" });
  await second.send(code, { type: "ready", ready: true });
  return first.send(code, { type: "start" });
}

/** A whole game with no dice in it: the loser walks out. The table must be at `instant` pace, and is left empty. */
export async function beat(code: string, winner: Client, loser: Client) {
  await startDuel(code, winner, loser);
  for (const client of [loser, winner]) await client.send(code, { type: "leave" });
}

/** Runs a suite on SQLite, and on two servers that share PostgreSQL. `players` take the servers in turn. */
export function onEveryServer(suite: (players: (...names: string[]) => Promise<Client[]>) => void) {
  const playersAt =
    (servers: () => { url: string }[]) =>
    (...names: string[]) =>
      Promise.all(names.map((name, index) => Client.named(servers()[index % servers().length].url, name)));
  describe("SQLite", () => suite(playersAt(() => [sharedServer()])));
  describe.runIf(hasPostgres)("two servers on PostgreSQL", () => {
    let servers: ServerProcess[] = [];
    beforeAll(async () => {
      const flags = ["--no-rate-limit", "--database-url", await usePostgres().newDatabase()];
      servers = await Promise.all([ServerProcess.start(flags), ServerProcess.start(flags)]);
      return () => Promise.all(servers.map((server) => server.stop()));
    });
    suite(playersAt(() => servers));
  });
}
