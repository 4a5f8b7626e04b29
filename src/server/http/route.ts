import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { z } from "zod";
import type { LiveTable } from "../../tables/live/live-table.ts";
import { clientAddressOf } from "../addresses.ts";
import { type ServerContext, tableCodeOf, tableFor } from "../context.ts";
import { type Caller, callerOf, playerOf } from "../identity.ts";
import { chargeAddress } from "../limits/limits.ts";
import type { RateLimit } from "../limits/rate-limit.ts";
import { ROW_BYTES } from "../limits/storage-budget.ts";
import { throwIfRefused } from "./refusals.ts";

declare module "fastify" {
  interface FastifyContextConfig {
    operation?: Operation;
  }
}

/** An answer that the handler writes itself, in one of these media types, or as JSON text that fits `json`. */
interface FileAnswer {
  types: string[];
  json?: z.ZodType;
}

/** The handler's `player`, for each kind of identity. */
interface PlayerBy {
  needed: Caller;
  optional: Caller | undefined;
  none: undefined;
}

type Output<Given> = Given extends z.ZodType ? z.output<Given> : undefined;

interface Route<Params, Query, Body, Answer, Identity extends keyof PlayerBy, OpensTable>
  extends Pick<RouteOptions, "bodyLimit" | "config" | "preHandler" | "wsHandler"> {
  identity: Identity;
  /** Charged to the caller's address before any of the body is read. */
  limit?: RateLimit;
  /** A POST is charged for a row of storage, unless it says that it stores none outside a table's log. */
  storesNoRow?: true;
  /** May refuse the request before any of the body is read. */
  guard?(request: FastifyRequest): Promise<void>;
  params?: Params;
  query?: Query;
  body?: Body;
  /** The media types of a body that is not JSON. `body` is then given its bytes. */
  takes?: string[];
  /** Opens the table that `:code` names, or answers 404. */
  opensTable?: OpensTable;
  /** Takes the table as memory has it. A command needs no more: if another server is ahead, it finds out and runs again. */
  mayLag?: boolean;
  /** 200, unless given. */
  status?: number;
  answer: Answer;
  handle(call: {
    params: Output<Params>;
    query: Output<Query>;
    body: Output<Body>;
    table: OpensTable extends true ? LiveTable : undefined;
    player: PlayerBy[Identity];
    request: FastifyRequest;
    reply: FastifyReply;
  }): Promise<NoInfer<Answer extends z.ZodType ? z.output<Answer> : string | Uint8Array>>;
}

type AnyRoute = Route<z.ZodObject, z.ZodObject, z.ZodType, z.ZodType | FileAnswer, keyof PlayerBy, boolean>;

/** What the OpenAPI document is made from. */
export type Operation = Omit<AnyRoute, "handle"> & Record<"method" | "url" | "id" | "summary" | "tag", string>;

/** Declares a route, whose schemas give its handler's types. Generated clients use `id`, so it never changes. */
export type AddRoute = <
  Answer extends AnyRoute["answer"],
  Identity extends keyof PlayerBy,
  Params extends AnyRoute["params"] = undefined,
  Query extends AnyRoute["query"] = undefined,
  Body extends AnyRoute["body"] = undefined,
  OpensTable extends boolean = false,
>(
  methodAndUrl: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`,
  id: string,
  summary: string,
  route: Route<Params, Query, Body, Answer, Identity, OpensTable>,
) => void;

/** A whole number in an address, within what the database's integer columns hold. */
export const counter = z.coerce.number().int().min(0).max(2_000_000_000);

/** The `body` of a route that `takes` a file. */
export const fileBytes = z.preprocess((body) => body ?? Buffer.alloc(0), z.instanceof(Buffer));

/** A request meets `limit`, `guard`, the schemas, `opensTable` and `identity`, in that order, and then its handler. */
export function routeAdder(app: FastifyInstance, context: ServerContext, tag: string): AddRoute {
  const identify = { needed: playerOf, optional: callerOf, none: () => undefined };
  const { storage } = context.limits;
  return (methodAndUrl, id, summary, route) => {
    const [method = "", url = ""] = methodAndUrl.split(" ");
    const { params, query, body, bodyLimit, preHandler, wsHandler, limit } = route;
    const storesRow = method === "POST" && !route.storesNoRow;
    const operation = { ...route, method, url, id, summary, tag };
    if (context.operations.some((other) => other.id === id)) throw new Error(`Two routes have the id ${id}.`);
    context.operations.push(operation);
    // Fastify gets no schema of the answer, since it would drop or change whatever did not fit.
    const schemas = Object.entries({ params: params?.loose(), querystring: query, body });
    app.route({
      method,
      url,
      schema: Object.fromEntries(schemas.filter(([, schema]) => schema)),
      config: { ...route.config, operation },
      bodyLimit,
      preHandler,
      wsHandler,
      async onRequest(request) {
        if (limit) chargeAddress(limit, request);
        await route.guard?.(request);
      },
      async handler(request, reply) {
        const code = tableCodeOf(request) ?? "";
        const table =
          route.opensTable && ((route.mayLag && context.tables.inMemory(code)) || (await tableFor(context, code)));
        const player = await identify[route.identity](context, request);
        const { params, query, body } = request;
        const call = { params, query, body, table, player, request, reply };
        reply.code(route.status ?? 200);
        const address = clientAddressOf(request);
        if (player) storage.noteAddress(player.id, address);
        if (storesRow) throwIfRefused(storage.refusalAt(address, ROW_BYTES, player?.id));
        // Fastify has parsed each part with the schema that gives its type.
        const answer = await route.handle(call as Parameters<typeof route.handle>[0]);
        if (storesRow) storage.chargeAt(address, ROW_BYTES, player?.id);
        return answer;
      },
    });
  };
}
