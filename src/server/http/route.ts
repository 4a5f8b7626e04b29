import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { z } from "zod";
import type { LiveTable } from "../../tables/live/live-table.ts";
import { type ServerContext, tableCodeOf, tableFor } from "../context.ts";
import { type Caller, callerOf, playerOf } from "../identity.ts";
import { chargeAddress, type RateLimit } from "../limits/limits.ts";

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

/** What the OpenAPI document says of a route. */
export interface Operation {
  /** Generated clients name their functions after it, so it never changes. */
  id: string;
  summary: string;
  tag: string;
  route: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;
  identity: keyof PlayerBy;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The media types of a body that is not JSON. `body` is then given its bytes. */
  takes?: string[];
  answer: z.ZodType | FileAnswer;
  /** 200, unless given. */
  status?: number;
}

type Output<Given> = Given extends z.ZodType ? z.output<Given> : undefined;

interface Route<Params, Query, Body, Answer, Identity extends keyof PlayerBy, OpensTable>
  extends Pick<Operation, "route" | "id" | "summary" | "takes" | "status">,
    Pick<RouteOptions, "bodyLimit" | "config" | "preHandler" | "wsHandler"> {
  identity: Identity;
  /** Charged to the caller's address before any of the body is read. */
  limit?: RateLimit;
  /** May refuse the request before any of the body is read. */
  guard?(request: FastifyRequest): Promise<void>;
  params?: Params;
  query?: Query;
  body?: Body;
  /** Opens the table that `:code` names, or answers 404. */
  opensTable?: OpensTable;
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

/** Declares a route. Its schemas give the types of what the handler takes and returns. */
export type AddRoute = <
  Answer extends Operation["answer"],
  Identity extends keyof PlayerBy,
  Params extends Operation["params"] = undefined,
  Query extends Operation["query"] = undefined,
  Body extends Operation["body"] = undefined,
  OpensTable extends boolean = false,
>(
  route: Route<Params, Query, Body, Answer, Identity, OpensTable>,
) => void;

/** A whole number in an address, within what the database's integer columns hold. */
export const counter = z.coerce.number().int().min(0).max(2_000_000_000);

/** The `body` of a route that `takes` a file. */
export const fileBytes = z.preprocess((body) => body ?? Buffer.alloc(0), z.instanceof(Buffer));

export function methodAndUrl({ route }: Pick<Operation, "route">): { method: string; url: string } {
  const [method = "", url = ""] = route.split(" ");
  return { method, url };
}

/** A request meets `limit`, `guard`, the schemas, `opensTable` and `identity`, in that order, and then its handler. */
export function routeAdder(app: FastifyInstance, context: ServerContext, tag: string): AddRoute {
  const identify = { needed: playerOf, optional: callerOf, none: () => undefined };
  return (route) => {
    const { params, query, body, bodyLimit, preHandler, wsHandler, limit } = route;
    const operation = { ...route, tag };
    if (context.operations.some(({ id }) => id === route.id)) throw new Error(`Two routes have the id ${route.id}.`);
    context.operations.push(operation);
    app.route({
      ...methodAndUrl(route),
      // Fastify gets no schema of the answer, since it would drop or change whatever did not fit.
      schema: {
        ...(params && { params: params.loose() }),
        ...(query && { querystring: query }),
        ...(body && { body }),
      },
      config: { ...route.config, operation },
      bodyLimit,
      preHandler,
      wsHandler,
      async onRequest(request) {
        if (limit) chargeAddress(limit, request);
        await route.guard?.(request);
      },
      async handler(request, reply) {
        const table = route.opensTable && (await tableFor(context, tableCodeOf(request)));
        const player = await identify[route.identity](context, request);
        const { params, query, body } = request;
        reply.code(route.status ?? 200);
        return route.handle({ params, query, body, table, player, request, reply } as Parameters<
          typeof route.handle
        >[0]);
      },
    });
  };
}
