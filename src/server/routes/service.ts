import type { AddressInfo } from "node:net";
import type { Registry } from "prom-client";
import { serverInfo } from "../addresses.ts";
import { Refused, UNAVAILABLE } from "../refusals.ts";
import type { App, Venue } from "../venue.ts";

export function serviceRoutes(app: App, venue: Venue): void {
  app.get("/api/server", async (request) => {
    const { port } = app.server.address() as AddressInfo;
    return serverInfo({ ...venue.settings, port }, request.hostname);
  });

  // Loaded at the first scrape: most servers never have one.
  let metrics: Promise<Registry> | undefined;
  app.get("/metrics", async (_request, reply) => {
    metrics ??= import("../metrics.ts").then(({ metricsOf }) => metricsOf(app, venue));
    const registry = await metrics;
    return reply.type(registry.contentType).send(await registry.metrics());
  });

  app.get("/healthz", async () => {
    await venue.store.check();
    if (!venue.tables.healthy) throw new Refused(UNAVAILABLE);
    return { status: "ok" };
  });
}
