import type { TestProject } from "vitest/node";
import { build } from "../../scripts/checkout.js";
import { ServerProcess } from "./server-process.ts";

/** Builds, and starts the server that `sharedServer()` gives to every file. */
export default async function setup(project: TestProject) {
  build();
  const server = await ServerProcess.start();
  project.provide("server", { url: server.url, port: server.port });
  return async () => {
    const crashed = !server.running;
    await server.stop();
    if (crashed) throw new Error(`The shared server stopped during the run:\n${server.output}`);
  };
}
