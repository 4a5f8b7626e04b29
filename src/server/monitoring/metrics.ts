import type { FastifyInstance } from "fastify";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import type { ServerContext } from "../context.ts";

const A_DAY = 24 * 60 * 60_000;

/** One server's metrics. Each is read from plain numbers when scraped, so play pays nothing for them. */
export function metricsOf(app: FastifyInstance, { tables, store }: ServerContext): Registry {
  const registry = processMetrics();
  const { counts } = tables;

  function gauge(name: string, help: string, read: () => number | Promise<number>): void {
    const metric: Gauge = new Gauge({
      name,
      help,
      registers: [registry],
      collect: async () => metric.set(await read()),
    });
  }

  function counter(name: string, help: string, read: () => number | Record<string, number>): void {
    const collect = (): void => {
      const value = read();
      metric.reset();
      if (typeof value === "number") metric.inc(value);
      else for (const [outcome, count] of Object.entries(value)) metric.inc({ outcome }, count);
    };
    const metric: Counter = new Counter({ name, help, labelNames: ["outcome"], registers: [registry], collect });
  }

  gauge("peril_tables_loaded", "Tables in memory.", () => tables.loadedCount);
  gauge("peril_sockets_open", "Open WebSockets.", () => app.websocketServer.clients.size);
  gauge("peril_nights_under_way", "Nights in a heat or a final, on any server.", () =>
    store.moderation.directory.nightsUnderWay().catch(() => Number.NaN),
  );
  counter("peril_commands_total", "Commands that reached a table, by outcome.", () => counts.commands);
  counter("peril_games_finished_total", "Games that ended other than by a reset.", () => counts.gamesFinished);
  counter("peril_commits_total", "Database transactions, by outcome.", () => store.commitCounts.outcomes);
  counter("peril_commit_seconds_total", "Time spent in them.", () => store.commitCounts.milliseconds / 1000);
  gauge("peril_database_up", "1 while the database can be read and written.", () =>
    store.check().then(
      () => Number(tables.healthy),
      () => 0,
    ),
  );
  return registry;
}

/** The event loop's percentiles come from waking a hundred times a second, which an idle server must not do. */
function processMetrics(): Registry {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: A_DAY });
  for (const { name } of registry.getMetricsAsArray()) {
    if (/^nodejs_eventloop_lag_.+_seconds$/.test(name)) registry.removeSingleMetric(name);
  }
  return registry;
}
