import type { AddressInfo } from "node:net";
import { serverInfo } from "../addresses.ts";
import { Refused, UNAVAILABLE } from "../refusals.ts";
import type { App, Venue } from "../venue.ts";

export function serviceRoutes(app: App, venue: Venue): void {
  app.get("/api/server", async (request) => {
    const { port } = app.server.address() as AddressInfo;
    return serverInfo({ ...venue.settings, port }, request.hostname);
  });

  app.get("/healthz", async () => {
    await venue.store.check();
    if (!venue.tables.healthy) throw new Refused(UNAVAILABLE);
    return { status: "ok" };
  });
}
