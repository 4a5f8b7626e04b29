import type { AddressInfo } from "node:net";
import type { Registry } from "prom-client";
import { z } from "zod";
import { serverInfo } from "../../protocol/schemas/service.ts";
import { serverInfoFor } from "../addresses.ts";
import type { ServerContext } from "../context.ts";
import { openApiDocument } from "../http/openapi.ts";
import { Refused, UNAVAILABLE } from "../http/refusals.ts";
import type { AddRoute } from "../http/route.ts";

export function serviceRoutes(add: AddRoute, context: ServerContext): void {
  // Each is made when first asked for, to keep start-up quick.
  let document: ReturnType<typeof openApiDocument> | undefined;
  let metrics: Promise<Registry> | undefined;

  add("GET /api/server", "getServer", "How a friend reaches this server, and who runs it", {
    identity: "none",
    answer: serverInfo,
    async handle({ request }) {
      const { port } = request.server.server.address() as AddressInfo;
      const { settings } = context;
      return { ...serverInfoFor({ ...settings, port }, request.hostname), contact: settings.contact || undefined };
    },
  });

  add("GET /api/openapi.json", "getOpenApi", "This document", {
    identity: "none",
    answer: z.looseObject({ openapi: z.string() }),
    async handle() {
      document ??= openApiDocument(context.operations, context.settings.publicUrl);
      return document;
    },
  });

  add("GET /healthz", "checkHealth", "200 while the database works", {
    identity: "none",
    answer: z.object({ status: z.literal("ok") }),
    async handle() {
      await context.store.check();
      if (!context.tables.healthy) throw new Refused(UNAVAILABLE);
      return { status: "ok" } as const;
    },
  });

  add("GET /metrics", "getMetrics", "Metrics in Prometheus form", {
    identity: "none",
    answer: { types: ["text/plain"] },
    async handle({ request, reply }) {
      metrics ??= import("../monitoring/metrics.ts").then(({ metricsOf }) => metricsOf(request.server, context));
      const registry = await metrics;
      reply.type(registry.contentType);
      return registry.metrics();
    },
  });
}
