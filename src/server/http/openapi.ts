import { readFile } from "node:fs/promises";
import fastifySwagger from "@fastify/swagger";
import Fastify, { type FastifySchema, type RouteOptions } from "fastify";
import { createJsonSchemaTransform, createJsonSchemaTransformObject } from "fastify-type-provider-zod";
import { z } from "zod";
import { REFUSAL_CODES } from "../../game/refusal.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { commandSchema } from "../../protocol/schemas/commands.ts";
import { tableEvent } from "../../protocol/schemas/events.ts";
import { leaderboardPage } from "../../protocol/schemas/leaderboards.ts";
import { profile } from "../../protocol/schemas/players.ts";
import { schemaOf } from "../../protocol/schemas/schema-of.ts";
import { houseRules, player, roll, tableView, text } from "../../protocol/schemas/view.ts";
import { gameRecord, OPERATIONS, type Operation } from "../routes/operations.ts";

export type RouteOutline = Pick<RouteOptions, "method" | "url" | "schema">;

const refusal = schemaOf<{ error: Refusal }>()(
  z.object({
    error: z.object({
      code: z.enum(REFUSAL_CODES),
      reason: text.describe("Which of the code's cases this is"),
      params: z.record(text, z.unknown()).describe("The names and numbers in the message"),
      message: text.describe("Tells a player what to do about it"),
    }),
  }),
);

const ANSWERED = {
  TableView: tableView,
  TableEvent: tableEvent,
  GameRecord: gameRecord,
  HouseRules: houseRules,
  Roll: roll,
  Player: player,
  Profile: profile,
  LeaderboardPage: leaderboardPage,
  Refusal: refusal,
};
const SIGNED_IN: Record<string, string[]>[] = [{ token: [] }, { cookie: [] }];
const SECURITY = { needed: SIGNED_IN, optional: [{}, ...SIGNED_IN], none: [] };

/** The routes are described on a server that never listens, so the real one pays nothing for response schemas. */
export async function openApiDocument(routes: RouteOutline[], publicUrl?: URL): Promise<string> {
  const schemaRegistry = z.registry<{ id?: string | undefined }>();
  for (const [id, schema] of Object.entries({ ...ANSWERED, Command: commandSchema }))
    schemaRegistry.add(schema, { id });
  const { version, description } = JSON.parse(await readFile(new URL("../../package.json", import.meta.url), "utf8"));

  const model = Fastify();
  model.setValidatorCompiler(() => () => true).setSerializerCompiler(() => JSON.stringify);
  await model.register(fastifySwagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "Peril Dice", version, description },
      servers: [{ url: publicUrl?.pathname.slice(0, -1) || "/" }],
      components: {
        securitySchemes: {
          token: { type: "http", scheme: "bearer", description: "The token from POST /api/players" },
          cookie: { type: "apiKey", in: "cookie", name: "peril_token", description: "From the game's own pages only" },
        },
      },
    },
    stripBasePath: false,
    transform: createJsonSchemaTransform({ schemaRegistry }),
    transformObject: createJsonSchemaTransformObject({ schemaRegistry }),
  });
  for (const { method, url, schema } of routes) {
    for (const [tag, operations] of Object.entries(OPERATIONS)) {
      const operation = operations[`${method} ${url}`];
      if (operation) model.route({ method, url, schema: described(operation, tag, schema), handler: () => {} });
    }
  }
  await model.ready();
  const document = model.swagger();
  await model.close();
  return published(document);
}

function described(operation: Operation, tag: string, validated: FastifySchema = {}): FastifySchema {
  const { id, summary, status = 200, json, gives = [], takes, identity = "none" } = operation;
  const content = {
    ...(json && { "application/json": { schema: json } }),
    ...Object.fromEntries(gives.map((type) => [type, { schema: z.string() }])),
  };
  const answer = json || gives.length > 0 ? { description: summary, content } : z.null().describe(summary);
  const refused = { description: "A refusal. Nothing changed.", content: { "application/json": { schema: refusal } } };
  return {
    ...validated,
    ...(takes && { consumes: takes, body: z.string() }),
    hide: false,
    operationId: id,
    summary,
    tags: [tag],
    security: SECURITY[identity],
    response: { [status]: answer, "4xx": refused, 503: refused },
  };
}

/** Each component is generated twice, as sent and as answered. Only a command is ever sent. */
function published(document: object): string {
  return JSON.stringify(document, (key, value) => {
    if (key === "responses") return opened(value);
    if (key === "requestBody") return { ...value, required: !mayBeNull(value.content["application/json"]?.schema) };
    if (key !== "schemas") return value;
    const answered = Object.keys(ANSWERED).map((name) => [name, opened(value[name])]);
    return { ...Object.fromEntries(answered), CommandInput: value.CommandInput };
  });
}

function mayBeNull(schema?: { anyOf?: { type?: string }[] }): boolean {
  return schema?.anyOf?.some(({ type }) => type === "null") ?? false;
}

/** Later versions add fields to answers, so a client must not refuse those that it does not know. */
function opened(schema: unknown): unknown {
  return JSON.parse(JSON.stringify(schema), (key, value) =>
    key === "additionalProperties" && !value ? undefined : value,
  );
}
