import type { FastifyReply } from "fastify";
import { z } from "zod";
import { commandSchema, nameSchema, nonceSchema } from "../../protocol/schemas/commands.ts";
import { ruleChangesSchema } from "../../protocol/schemas/house-rules.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import { playNow } from "../../tables/practice.ts";
import { defaultTableName } from "../../tables/tables.ts";
import { type App, type ServerContext, tableFor } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import { callerOf, playerOf } from "../identity.ts";
import { counter, tableParams } from "./parameters.ts";

const LONGEST_WAIT_SECONDS = 25;

export function tableRoutes(app: App, context: ServerContext): void {
  const newTable = z.object({ name: nameSchema.optional(), rules: ruleChangesSchema.optional() }).nullish();
  app.post("/api/tables", { schema: { body: newTable } }, async (request, reply) => {
    const owner = await playerOf(context, request);
    const name = request.body?.name ?? defaultTableName(owner.name);
    const table = await context.tables.create({ name, ownerId: owner.id, rules: request.body?.rules });
    return reply.code(201).send(table.view());
  });

  const practice = z.object({ nonce: nonceSchema.optional() }).nullish();
  app.post("/api/practice", { schema: { body: practice } }, async (request) => {
    const player = await playerOf(context, request);
    const table = await playNow(context.tables, context.store.players, player, request.body?.nonce);
    if ("code" in table) throw new Refused(table);
    return table.view();
  });

  const waiting = z.object({ after: counter.optional(), wait: z.coerce.number().min(0).default(0) });
  app.get("/api/tables/:code", { schema: { params: tableParams, querystring: waiting } }, async (request, reply) => {
    const table = await tableFor(context, request);
    const caller = await callerOf(context, request);
    if (caller) table.presence.called(caller.id);
    const { after, wait } = request.query;
    if (after !== undefined && wait > 0 && table.state.seq <= after) {
      await passing(table, after, Math.min(wait, LONGEST_WAIT_SECONDS), reply, context.closing);
    }
    return table.view();
  });

  app.post("/api/tables/:code/commands", { schema: { params: tableParams, body: commandSchema } }, async (request) => {
    const table = await tableFor(context, request);
    const player = await playerOf(context, request);
    table.presence.called(player.id);
    const refusal = await table.submit(player, request.body);
    if (refusal) throw new Refused(refusal);
    return table.view();
  });
}

/** Resolves when the table passes `seq`, the time is up, the caller hangs up or the server stops. */
function passing(
  table: LiveTable,
  seq: number,
  seconds: number,
  reply: FastifyReply,
  closing: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      unsubscribe();
      closing.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, closing.aborted ? 0 : seconds * 1000);
    const unsubscribe = table.subscribers.subscribe(() => table.state.seq > seq && finish());
    closing.addEventListener("abort", finish);
    reply.raw.once("close", finish);
  });
}
