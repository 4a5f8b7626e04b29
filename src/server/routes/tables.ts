import type { FastifyReply } from "fastify";
import { z } from "zod";
import { refuse } from "../../game/refusal.ts";
import { isHost } from "../../game/seats.ts";
import { commandSchema, nameSchema, nonceSchema } from "../../protocol/schemas/commands.ts";
import { tableEvent } from "../../protocol/schemas/events.ts";
import { ruleChangesSchema } from "../../protocol/schemas/house-rules.ts";
import { memoryStats } from "../../protocol/schemas/service.ts";
import { tableState, tableView, time } from "../../protocol/schemas/view.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import type { LiveTable } from "../../tables/live/live-table.ts";
import { playNow } from "../../tables/practice.ts";
import { defaultTableName } from "../../tables/tables.ts";
import { clientAddressOf } from "../addresses.ts";
import type { ServerContext } from "../context.ts";
import { Refused, throwIfRefused, unlessRefused } from "../http/refusals.ts";
import { type AddRoute, counter } from "../http/route.ts";
import { chargeAddress } from "../limits/limits.ts";

const MAX_WAIT_SECONDS = 25;
const RECENT_EVENTS = 50;

export function tableRoutes(add: AddRoute, { store, tables, limits, closing }: ServerContext): void {
  add("POST /api/tables", "createTable", "Open a table", {
    identity: "needed",
    body: z.object({ name: nameSchema.optional(), rules: ruleChangesSchema.optional() }).nullish(),
    status: 201,
    answer: tableView,
    async handle({ player, body, request }) {
      // Charged after validation, so that a request which makes nothing costs nothing.
      chargeAddress(limits.newTables, request);
      const name = body?.name ?? defaultTableName(player.name);
      return (await tables.create({ name, ownerId: player.id, rules: body?.rules })).view();
    },
  });

  add("POST /api/practice", "practise", "Play three bots at my practice table", {
    identity: "needed",
    body: z.object({ nonce: nonceSchema.optional() }).nullish(),
    answer: tableView,
    async handle({ player, body, request }) {
      if (!(await store.players.practiceTableOf(player.id))) chargeAddress(limits.newTables, request);
      return unlessRefused(await playNow(tables, store.players, player, body?.nonce)).view();
    },
  });

  add("GET /api/tables/:code", "getTable", "The view, at once or when seq passes `after`", {
    identity: "optional",
    opensTable: true,
    query: z.object({ after: counter.optional(), wait: z.coerce.number().min(0).default(0) }),
    answer: tableView,
    async handle({ table, player, query: { after, wait }, request, reply }) {
      if (player) table.presence.called(player.id);
      if (after === undefined || wait === 0) return table.view();
      const address = clientAddressOf(request);
      throwIfRefused(limits.waiting.take(address));
      if (table.state.seq <= after) await waitForUpdate(table, after, Math.min(wait, MAX_WAIT_SECONDS), reply, closing);
      // Not on the response's close event: a pipelined response whose caller has hung up never has one.
      limits.waiting.release(address);
      return table.view();
    },
  });

  add("POST /api/tables/:code/commands", "sendCommand", "Send a command, answered once it is on disk", {
    identity: "needed",
    opensTable: true,
    body: commandSchema,
    answer: tableView,
    async handle({ table, player, body }) {
      table.presence.called(player.id);
      throwIfRefused(await table.submit(player, body));
      return table.view();
    },
  });

  add("GET /api/tables/:code/debug", "debugTable", "For hosts: the state and its last events", {
    identity: "needed",
    opensTable: true,
    answer: z.object({ now: time, state: tableState, recentEvents: z.array(tableEvent) }),
    async handle({ table, player }) {
      requireHost(table, player.id);
      // Safe to show: neither the state nor the log ever holds a token or an unpublished seed.
      const { state } = table;
      const recentEvents = await store.logs.events(state.code, state.seq - RECENT_EVENTS, state.seq);
      return { now: Date.now(), state, recentEvents };
    },
  });

  add("GET /api/tables/:code/memory", "getMemory", "For hosts: memory in use", {
    identity: "needed",
    opensTable: true,
    answer: memoryStats,
    async handle({ table, player }) {
      requireHost(table, player.id);
      return tables.memoryStats(table);
    },
  });
}

function requireHost({ state }: LiveTable, playerId: string): void {
  if (!isHost(state, playerId)) throw new Refused(explain(refuse("hosts_only")));
}

/** Resolves when the table passes `seq`, the time is up, the caller hangs up or the server stops. */
function waitForUpdate(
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
