import { afterAll, beforeAll, inject, onTestFinished } from "vitest";
import { Client } from "./client.ts";
import { type ServerOptions, ServerProcess } from "./server-process.ts";

/** The server that all files use at once, with no rate limits. A test may touch only its own tables and players. */
export function sharedServer(): { url: string; port: number } {
  return inject("server");
}

/** A server for the enclosing suite. */
export function suiteServer(flags?: string[]) {
  const server = new ServerProcess(flags);
  beforeAll(() => server.start().then(() => {}));
  afterAll(() => server.stop());
  return server;
}

/** A server for one test alone. */
export async function ownServer(flags?: string[], options?: ServerOptions) {
  const server = new ServerProcess(flags, options);
  onTestFinished(() => server.stop());
  return server.start();
}

export function newPlayers(server: { url: string }, ...names: string[]) {
  return Promise.all(names.map((name) => Client.named(server.url, name)));
}
