import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Notifications, Statement } from "./database.ts";

const CHANNEL = "peril_dice";
const NOTIFY = `select pg_notify('${CHANNEL}', $1)`;
const NOTIFY_MANY = `select count(pg_notify('${CHANNEL}', payload)) from unnest($1::text[]) as payload`;
const CHECK_EVERY = 1000;

/** LISTEN and NOTIFY, on a connection that is checked and reopened for as long as the database is open. */
export class PostgresNotifications implements Notifications {
  private readonly closing = new AbortController();
  private listening: Promise<void> | undefined;

  constructor(private readonly config: pg.ClientConfig) {}

  statement(payload: string): Statement {
    return { sql: NOTIFY, forMany: NOTIFY_MANY, parameters: [payload] };
  }

  listen(onNotification: (payload: string) => void, onGap: () => void): void {
    this.listening = this.keepListening(onNotification, onGap);
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.listening;
  }

  private async keepListening(onNotification: (payload: string) => void, onGap: () => void): Promise<void> {
    do {
      const client = new pg.Client({ ...this.config, query_timeout: 5000 });
      client.on("error", () => {}).on("notification", ({ payload }) => onNotification(payload ?? ""));
      try {
        await client.connect();
        await client.query(`listen ${CHANNEL}`);
        onGap();
        // A connection can die silently, and only a query shows it.
        while (await this.stillOpenLater()) await client.query("select 1");
      } catch {
        // The heartbeat reports the outage. Here it is enough to try again.
      }
      client.end().catch(() => {});
    } while (await this.stillOpenLater());
  }

  private stillOpenLater(): Promise<boolean> {
    return sleep(CHECK_EVERY, true, { signal: this.closing.signal }).catch(() => false);
  }
}
