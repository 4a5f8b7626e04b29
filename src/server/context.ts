import type { FastifyRequest } from "fastify";
import type { Clubs } from "../clubs/clubs.ts";
import type { Nights } from "../clubs/nights/nights.ts";
import type { Store } from "../store/store.ts";
import type { LiveTable } from "../tables/live/live-table.ts";
import { TABLE_CLOSED } from "../tables/moderation-refusals.ts";
import type { Tables } from "../tables/tables.ts";
import { NO_SUCH_TABLE, Refused } from "./http/refusals.ts";
import type { Operation } from "./http/route.ts";
import type { Limits } from "./limits/limits.ts";

export interface Settings {
  host: string;
  port: number;
  /** Ends in a slash. */
  publicUrl?: URL | undefined;
  trustProxy?: boolean | string | undefined;
  /** How to reach the operator, for the privacy page. */
  contact?: string | undefined;
  rateLimit: boolean;
  /** Where the built page is. */
  webDirectory: string;
}

/** What every route works with. */
export interface ServerContext {
  settings: Settings;
  store: Store;
  tables: Tables;
  clubs: Clubs;
  nights: Nights;
  limits: Limits;
  /** Aborted when the server begins to stop. */
  closing: AbortSignal;
  /** The routes declared so far. */
  operations: Operation[];
}

/** The address that players use, with a trailing slash. */
export function baseUrlOf({ publicUrl }: Settings, request: FastifyRequest): string {
  return publicUrl?.href ?? `${request.protocol}://${request.host}/`;
}

const KINDS_OF_CODE = [
  ["club", /^\/(api\/clubs|c)\/:code/],
  ["night", /^\/(api\/nights|n)\/:code/],
  ["table", /\/:code/],
] as const;

/** The `:code` in the request's path, if its route has one, and what it names. */
export function codeIn(request: FastifyRequest): { kind: "club" | "night" | "table"; code: string } | undefined {
  const [kind] = KINDS_OF_CODE.find(([, route]) => route.test(request.routeOptions.url ?? "")) ?? [];
  return kind && { kind, code: (request.params as { code: string }).code };
}

export function tableCodeOf(request: FastifyRequest): string | undefined {
  const found = codeIn(request);
  return found?.kind === "table" ? found.code : undefined;
}

export async function tableFor({ tables }: ServerContext, code = ""): Promise<LiveTable> {
  const table = await tables.open(code);
  if (!table) throw new Refused((await tables.isClosed(code)) ? TABLE_CLOSED : NO_SUCH_TABLE);
  return table;
}
