import type { AddressInfo } from "node:net";
import type { Registry } from "prom-client";
import { serverInfo } from "../addresses.ts";
import type { App, ServerContext } from "../context.ts";
import { Refused, UNAVAILABLE } from "../http/refusals.ts";

export function serviceRoutes(app: App, context: ServerContext): void {
  app.get("/api/server", async (request) => {
    const { port } = app.server.address() as AddressInfo;
    return serverInfo({ ...context.settings, port }, request.hostname);
  });

  // Loaded at the first scrape: most servers never have one.
  let metrics: Promise<Registry> | undefined;
  app.get("/metrics", async (_request, reply) => {
    metrics ??= import("../monitoring/metrics.ts").then(({ metricsOf }) => metricsOf(app, context));
    const registry = await metrics;
    return reply.type(registry.contentType).send(await registry.metrics());
  });

  app.get("/healthz", async () => {
    await context.store.check();
    if (!context.tables.healthy) throw new Refused(UNAVAILABLE);
    return { status: "ok" };
  });
}
