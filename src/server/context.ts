import type { IncomingMessage, ServerResponse } from "node:http";
import type { FastifyBaseLogger, FastifyInstance, RawServerDefault } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import type { Store } from "../store/store.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import type { Tables } from "../tables/tables.ts";
import { NO_SUCH_TABLE, Refused } from "./http/refusals.ts";
import type { Limits } from "./limits/limits.ts";

export interface Settings {
  host: string;
  port: number;
  /** Ends in a slash. */
  publicUrl?: URL | undefined;
  trustProxy?: boolean | string | undefined;
  rateLimit: boolean;
  /** Where the built page is. */
  webDirectory: string;
}

/** What every route works with. */
export interface ServerContext {
  settings: Settings;
  store: Store;
  tables: Tables;
  limits: Limits;
  /** Aborted when the server begins to stop. */
  closing: AbortSignal;
}

export type App = FastifyInstance<
  RawServerDefault,
  IncomingMessage,
  ServerResponse,
  FastifyBaseLogger,
  ZodTypeProvider
>;

export interface TableRequest {
  params: { code: string };
}

export async function tableFor(context: ServerContext, request: TableRequest): Promise<LiveTable> {
  const table = await context.tables.open(request.params.code);
  if (!table) throw new Refused(NO_SUCH_TABLE);
  return table;
}
