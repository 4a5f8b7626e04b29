import { z } from "zod";
import { description, version } from "../../../package.json";
import { REFUSAL_CODES } from "../../game/refusal.ts";
import type { Refusal } from "../../protocol/refusal.ts";
import { commandSchema } from "../../protocol/schemas/commands.ts";
import { tableEvent } from "../../protocol/schemas/events.ts";
import { leaderboardPage } from "../../protocol/schemas/leaderboards.ts";
import { profile } from "../../protocol/schemas/players.ts";
import { schemaOf } from "../../protocol/schemas/schema-of.ts";
import { houseRules, player, roll, tableView, text } from "../../protocol/schemas/view.ts";
import { recordSchema } from "../../records/game-record.ts";
import { isOperatorRoute, OPERATOR_COOKIE } from "../operator-session.ts";
import type { Operation } from "./route.ts";

const refusal = z.object({
  error: schemaOf<Refusal>()(
    z.object({
      code: z.enum(REFUSAL_CODES),
      reason: text.describe("Which of the code's cases this is"),
      params: z.record(text, z.unknown()).describe("The names and numbers in the message"),
      message: text.describe("Tells a player what to do about it"),
    }),
  ),
});

/** The schemas that the document names and refers to. Every other is written out where it is used. */
const COMPONENTS: Record<string, z.ZodType> = {
  TableView: tableView,
  TableEvent: tableEvent,
  GameRecord: recordSchema,
  HouseRules: houseRules,
  Roll: roll,
  Player: player,
  Profile: profile,
  LeaderboardPage: leaderboardPage,
  Refusal: refusal,
  CommandInput: commandSchema,
};

const SIGNED_IN = [{ token: [] }, { cookie: [] }];
const OPERATOR = [{ operatorToken: [] }, { operatorCookie: [] }];
const SECURITY = { needed: SIGNED_IN, optional: [{}, ...SIGNED_IN], none: [] };

export function openApiDocument(operations: Operation[], publicUrl?: URL): { openapi: string; [key: string]: unknown } {
  const paths: Record<string, object> = {};
  for (const operation of operations) {
    const path = operation.url.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [operation.method.toLowerCase()]: describe(operation) };
  }
  const schemas = Object.entries(COMPONENTS).map(([name, schema]) => [
    name,
    jsonSchemaOf(schema, name.endsWith("Input") ? "input" : "output", name),
  ]);
  return {
    openapi: "3.1.0",
    info: { title: "Peril Dice", version, description },
    components: {
      securitySchemes: {
        token: { type: "http", scheme: "bearer", description: "The token from POST /api/players" },
        cookie: { type: "apiKey", in: "cookie", name: "peril_token", description: "From the game's own pages only" },
        operatorToken: { type: "http", scheme: "bearer", description: "The token from POST /api/links/operator" },
        operatorCookie: { type: "apiKey", in: "cookie", name: OPERATOR_COOKIE, description: "From the console only" },
      },
      schemas: Object.fromEntries(schemas),
    },
    paths,
    servers: [{ url: publicUrl?.pathname.slice(0, -1) || "/" }],
  };
}

function describe(operation: Operation): object {
  const { id, summary, tag, identity, url, params, query, body, takes, answer, status = 200 } = operation;
  const inPath = [...url.matchAll(/:(\w+)/g)].map(([, name = ""]) => [name, params?.shape[name] ?? text]);
  const parameters = [...parametersOf(query, "query"), ...parametersOf(z.object(Object.fromEntries(inPath)), "path")];
  const content = "types" in answer ? contentOf(answer.json, "output", answer.types) : contentOf(answer, "output");
  const refused = { description: "A refusal. Nothing changed.", content: contentOf(refusal, "output") };
  return {
    operationId: id,
    summary,
    tags: [tag],
    requestBody: body && {
      required: takes !== undefined || !body.safeParse(null).success,
      content: contentOf(takes ? undefined : body, "input", takes),
    },
    parameters: parameters.length > 0 ? parameters : undefined,
    security: isOperatorRoute(url) ? OPERATOR : SECURITY[identity],
    responses: { [status]: { description: summary, content }, "4XX": refused, 503: refused },
  };
}

function parametersOf(object: z.ZodObject | undefined, place: "query" | "path"): object[] {
  const { properties = {}, required = [] } = object ? jsonSchemaOf(object, "input") : {};
  return Object.entries(properties).map(([name, schema]) => ({
    schema,
    in: place,
    name,
    required: required.includes(name),
  }));
}

function contentOf(json: z.ZodType | undefined, io: "input" | "output", otherTypes: string[] = []): object | undefined {
  const entries = otherTypes.map((type): [string, object] => [type, { schema: { type: "string" } }]);
  if (json) entries.unshift(["application/json", { schema: jsonSchemaOf(json, io) }]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** Every component in it becomes a reference, except the one that it defines. */
function jsonSchemaOf(schema: z.ZodType, io: "input" | "output", defines?: string): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, {
    io,
    override({ zodSchema, jsonSchema }) {
      // Later versions add fields to answers, so a client must not refuse those that it does not know.
      if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      const [name] = Object.entries(COMPONENTS).find(([, component]) => Object.is(component, zodSchema)) ?? [];
      if (!name || name === defines) return;
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      jsonSchema.$ref = `#/components/schemas/${name}`;
    },
  });
  return converted;
}
