import { afterAll, beforeAll, onTestFinished } from "vitest";
import { Client } from "./client.ts";
import { ServerProcess } from "./server-process.ts";

/** One server for all the tests in a file. */
export function sharedServer(flags = ["--no-rate-limit"]) {
  const server = new ServerProcess(flags);
  beforeAll(() => server.start().then(() => {}));
  afterAll(() => server.stop());
  return server;
}

/** A server for one test alone. */
export async function ownServer(flags = ["--no-rate-limit"]) {
  const server = new ServerProcess(flags);
  onTestFinished(() => server.stop());
  return server.start();
}

export function newPlayers(server: { url: string }, ...names: string[]) {
  return Promise.all(names.map((name) => Client.named(server.url, name)));
}
