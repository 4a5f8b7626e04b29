import { z } from "zod";
import { commandSchema, languageSchema, nameSchema, nonceSchema } from "../../protocol/schemas/commands.ts";
import { tableEvent } from "../../protocol/schemas/events.ts";
import { ruleChangesSchema } from "../../protocol/schemas/house-rules.ts";
import { reactRequest, sentReaction } from "../../protocol/schemas/reactions.ts";
import { memoryStats } from "../../protocol/schemas/service.ts";
import { tableState, tableView, time } from "../../protocol/schemas/view.ts";
import { defaultTableName } from "../../tables/new-table.ts";
import { playNow } from "../../tables/practice.ts";
import { clientAddressOf } from "../addresses.ts";
import type { ServerContext } from "../context.ts";
import { throwIfRefused, unlessRefused } from "../http/refusals.ts";
import { type AddRoute, counter } from "../http/route.ts";
import { chargeNewTable } from "../limits/limits.ts";
import { react } from "./reactions.ts";
import { requireHost } from "./table-roles.ts";
import { waitForNews } from "./waiting.ts";

const RECENT_EVENTS = 50;

export const newTableRequest = z
  .object({ name: nameSchema.optional(), rules: ruleChangesSchema.optional(), language: languageSchema.optional() })
  .nullish();

const viewQuery = z.object({
  after: counter.optional(),
  wait: z.coerce.number().min(0).default(0),
  watch: z.string().optional(),
  reactionsSince: z.coerce.number().min(0).optional(),
});

export function tableRoutes(add: AddRoute, context: ServerContext): void {
  const { store, tables, limits } = context;

  add("POST /api/tables", "createTable", "Open a table", {
    identity: "needed",
    body: newTableRequest,
    status: 201,
    answer: tableView,
    async handle({ player, body, request }) {
      // Charged after validation, so that a request which makes nothing costs nothing.
      chargeNewTable(limits, request, player.id);
      const name = body?.name ?? defaultTableName(player.name);
      return (await tables.create({ ...body, name, ownerId: player.id })).view();
    },
  });

  add("POST /api/practice", "practise", "Play three bots at my practice table", {
    identity: "needed",
    body: z
      .object({
        nonce: nonceSchema.optional(),
        start: z.boolean().optional(),
        mode: ruleChangesSchema.shape.mode,
        language: languageSchema.optional(),
      })
      .nullish(),
    answer: tableView,
    async handle({ player, body, request }) {
      if (!(await store.players.practiceTableOf(player.id))) chargeNewTable(limits, request, player.id);
      return unlessRefused(await playNow(tables, store.players, player, body ?? {})).view();
    },
  });

  add("GET /api/tables/:code", "getTable", "The view, at once or when seq passes `after`", {
    identity: "optional",
    opensTable: true,
    query: viewQuery,
    answer: tableView.extend({ reactions: z.array(sentReaction).optional() }),
    async handle({ table, player, query, request, reply }) {
      const { after, wait, watch, reactionsSince } = query;
      const present = watch ? undefined : player;
      if (after !== undefined && wait > 0) {
        const address = clientAddressOf(request);
        if (present) table.presence.followed(present.id);
        throwIfRefused(limits.waiting.take(address));
        const waits = table.state.seq <= after;
        const ended = waits ? await waitForNews(context, table, present, { ...query, after }, reply) : undefined;
        // Not on the response's close event: a pipelined response whose caller has hung up never has one.
        limits.waiting.release(address);
        throwIfRefused(ended);
        // Following a table this way is no loop, however many at one address do it.
        if (waits && wait >= 1) limits.lanes.play.allowance?.spend(address, -1);
        if (present) table.presence.followed(present.id);
      } else if (present) table.presence.called(present.id);
      const view = table.view();
      if (reactionsSince === undefined) return view;
      return { ...view, reactions: table.subscribers.reactions.between(reactionsSince, view.now) };
    },
  });

  add("POST /api/tables/:code/commands", "sendCommand", "Send a command, answered once it is on disk", {
    identity: "needed",
    opensTable: true,
    mayLag: true,
    body: commandSchema,
    storesNoRow: true,
    answer: tableView,
    async handle({ table, player, body }) {
      table.presence.called(player.id);
      throwIfRefused(await table.submit(player, body));
      return table.view();
    },
  });

  add("POST /api/tables/:code/reactions", "react", "Show a reaction on the table's displays", {
    identity: "needed",
    opensTable: true,
    body: reactRequest,
    storesNoRow: true,
    answer: z.object({ sent: z.literal(true) }),
    async handle({ table, player, body }) {
      throwIfRefused(await react(context, table, player, body.reaction));
      return { sent: true } as const;
    },
  });

  add("GET /api/tables/:code/debug", "debugTable", "For hosts: the state and its last events", {
    identity: "needed",
    opensTable: true,
    answer: z.object({
      now: time,
      state: tableState.extend({ removedPictures: z.array(z.string()) }),
      recentEvents: z.array(tableEvent),
    }),
    async handle({ table, player }) {
      requireHost(table, player.id);
      // Safe to show: neither the state nor the log ever holds a token or an unpublished seed.
      const { state } = table;
      const recentEvents = await store.rewrites.events(state.code, state.seq - RECENT_EVENTS, state.seq);
      const removedPictures = state.takedowns.map(({ picture }) => picture);
      return { now: Date.now(), state: { ...state, removedPictures }, recentEvents };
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
