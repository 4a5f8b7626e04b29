import { setMaxListeners } from "node:events";
import type { AddressInfo } from "node:net";
import type { Store } from "../store/store.ts";
import { randomSeed } from "../tables/live/seeded-dice.ts";
import { Tables } from "../tables/tables.ts";
import type { Settings } from "./context.ts";
import { addRoutes, createApp } from "./http/app.ts";
import { createLimits } from "./limits/limits.ts";

export interface RunningServer {
  port: number;
  /** Finishes the writes under way, closes sockets so that pages reconnect, then closes the store. */
  close(): Promise<void>;
}

const CLOSE_TIMEOUT = 2000;

export async function startServer(store: Store, settings: Settings, newSeed = randomSeed): Promise<RunningServer> {
  const app = createApp(settings);
  const limits = createLimits(settings.rateLimit);
  const tables = await Tables.start({
    limitCommand: (playerId) => limits.commands.take(playerId),
    store,
    newSeed,
    onError: (err) => app.log.error({ err }, "A table could not move on"),
  });
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  async function close(): Promise<void> {
    closing.abort();
    const forceClose = setTimeout(() => app.server.closeAllConnections(), CLOSE_TIMEOUT);
    await app.close();
    clearTimeout(forceClose);
    await tables.close();
    await store.close();
  }

  try {
    await addRoutes(app, { settings, store, tables, limits, closing: closing.signal, operations: [] });
    await app.listen({ host: settings.host, port: settings.port });
  } catch (error) {
    await close();
    throw error;
  }
  return { port: (app.server.address() as AddressInfo).port, close };
}
