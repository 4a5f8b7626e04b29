import { setMaxListeners } from "node:events";
import type { AddressInfo } from "node:net";
import { Clubs } from "../clubs/clubs.ts";
import { Nights } from "../clubs/nights/nights.ts";
import type { Store } from "../store/store.ts";
import { randomSeed } from "../tables/live/seeded-dice.ts";
import { Tables } from "../tables/tables.ts";
import type { Settings } from "./context.ts";
import { addRoutes, createApp } from "./http/app.ts";
import { createLimits, tableLimits } from "./limits/limits.ts";
import { limitRequests } from "./limits/requests.ts";
import { NEW_TABLE_BYTES, ROW_BYTES } from "./limits/storage-budget.ts";
import { letOtherSitesRead } from "./routes/clubs/other-sites.ts";
import { queueLeaderboardReads } from "./routes/leaderboard.ts";

export interface RunningServer {
  port: number;
  /** Finishes the writes under way, closes sockets so that pages reconnect, then closes the store. */
  close(): Promise<void>;
}

const CLOSE_TIMEOUT = 2000;
/** After a restart every page connects at once, and Node's 511 would drop some for a second or more. */
const BACKLOG = 4096;

export async function startServer(store: Store, settings: Settings, newSeed = randomSeed): Promise<RunningServer> {
  const app = createApp(settings);
  const limits = createLimits(settings.rateLimit);
  const tables = await Tables.start({
    ...tableLimits(limits),
    store,
    newSeed,
    onError: (err) => app.log.error({ err }, "A table could not move on"),
  });
  const clubs = new Clubs({ store, tables, onError: (err) => app.log.error({ err }, "A club could not move on") });
  tables.sweeper.add(() => clubs.sweep());
  const nights = new Nights({
    store,
    tables,
    limitCommand: tableLimits(limits).limitCommand,
    charge: (playerId, what) => limits.storage.charge({ playerId }, what === "table" ? NEW_TABLE_BYTES : ROW_BYTES),
    onError: (err) => app.log.error({ err }, "A night could not move on"),
  });
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  async function close(): Promise<void> {
    closing.abort();
    const forceClose = setTimeout(() => app.server.closeAllConnections(), CLOSE_TIMEOUT);
    await app.close();
    clearTimeout(forceClose);
    await nights.close();
    await tables.close();
    await store.close();
  }

  try {
    const context = { settings, store, tables, clubs, nights, limits, closing: closing.signal, operations: [] };
    letOtherSitesRead(app);
    queueLeaderboardReads(app);
    if (settings.rateLimit) limitRequests(app, context);
    await addRoutes(app, context);
    await app.listen({ host: settings.host, port: settings.port, backlog: BACKLOG });
  } catch (error) {
    await close();
    throw error;
  }
  return { port: (app.server.address() as AddressInfo).port, close };
}
