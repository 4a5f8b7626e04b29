import type { FastifyReply } from "fastify";
import { z } from "zod";
import { calendarOf } from "../../clubs/nights/calendar.ts";
import type { LiveNight } from "../../clubs/nights/live-night.ts";
import { withTopOnly } from "../../clubs/nights/night-view.ts";
import { NO_SUCH_NIGHT } from "../../clubs/nights/nights.ts";
import { inLanguage } from "../../messages/current-language.ts";
import { planRefusals } from "../../messages/en/night-refusals.ts";
import { refusalsFrom } from "../../protocol/refusal.ts";
import {
  type NightView,
  nightCommand,
  nightSummary,
  nightView,
  planRequest,
  tableGlance,
} from "../../protocol/schemas/nights.ts";
import { next } from "../../protocol/schemas/view.ts";
import { clientAddressOf } from "../addresses.ts";
import { baseUrlOf, type ServerContext } from "../context.ts";
import { Refused, throwIfRefused } from "../http/refusals.ts";
import { type AddRoute, counter } from "../http/route.ts";
import { pageLanguage } from "../languages.ts";
import { clubFor } from "./clubs/club-for.ts";
import { MAX_WAIT_SECONDS } from "./waiting.ts";

const NO_START_TIME = refusalsFrom(planRefusals)("not_found", "night_has_no_time");

const params = z.object({ code: z.string() });
const topQuery = z.object({
  top: counter.optional().describe("Cuts `standings` to the best so many, and the caller's own row"),
});
const viewQuery = topQuery.extend({ after: counter.optional(), wait: z.coerce.number().min(0).default(0) });

export function nightRoutes(add: AddRoute, context: ServerContext): void {
  const { nights, limits, settings } = context;

  /** Refuses a night that does not exist, or whose club is closed. */
  async function nightFor(code: string): Promise<LiveNight> {
    const night = await nights.open(code);
    if (!night) throw new Refused(NO_SUCH_NIGHT);
    await clubFor(context, night.state.clubCode);
    return night;
  }

  async function viewOf(code: string): Promise<NightView> {
    const view = await nights.view(code);
    if (!view) throw new Refused(NO_SUCH_NIGHT);
    return view;
  }

  add("POST /api/clubs/:code/nights", "planNight", "For hosts: plan a night", {
    identity: "needed",
    params,
    body: planRequest,
    status: 201,
    answer: nightView,
    async handle({ params, body, player }) {
      const planned = await nights.plan(await clubFor(context, params.code), player.id, body);
      if (typeof planned !== "string") throw new Refused(planned);
      return viewOf(planned);
    },
  });

  add("GET /api/clubs/:code/nights", "listPastNights", "The club's nights that are over, the latest first", {
    identity: "none",
    params,
    query: z.object({ offset: counter.default(0) }),
    answer: z.object({ nights: z.array(nightSummary), next }),
    handle: async ({ params, query }) => nights.past((await clubFor(context, params.code)).code, query.offset),
  });

  add("GET /api/nights/:code", "getNight", "The night, at once or when seq passes `after`", {
    identity: "optional",
    params,
    query: viewQuery,
    answer: nightView,
    async handle({ params, query: { after, wait, top }, player, request, reply }) {
      const night = await nightFor(params.code);
      if (after !== undefined && wait > 0 && night.state.seq <= after) {
        const address = clientAddressOf(request);
        throwIfRefused(limits.waiting.take(address));
        await waitUntilPast(night, after, wait, context.closing, reply);
        limits.waiting.release(address);
      }
      return withTopOnly(await viewOf(params.code), top, player?.id);
    },
  });

  add("POST /api/nights/:code/commands", "sendNightCommand", "Send a command, answered once it is on disk", {
    identity: "needed",
    params,
    query: topQuery,
    body: nightCommand,
    answer: nightView,
    async handle({ params, query, body, player }) {
      await nightFor(params.code);
      throwIfRefused(await nights.submit(params.code, player, body));
      return withTopOnly(await viewOf(params.code), query.top, player.id);
    },
  });

  add("GET /api/nights/:code/games", "getNightGames", "Every table of the heat or final, at a glance", {
    identity: "none",
    params,
    answer: z.object({ games: z.array(tableGlance) }),
    handle: async ({ params }) => ({ games: await nights.gamesAt((await nightFor(params.code)).state.code) }),
  });

  add("GET /api/nights/:code/calendar.ics", "getNightCalendar", "The night as a calendar file", {
    identity: "none",
    params,
    answer: { types: ["text/calendar"] },
    async handle({ params, request, reply }) {
      const view = await viewOf((await nightFor(params.code)).state.code);
      const { startsAt } = view;
      if (startsAt === null) throw new Refused(NO_START_TIME);
      reply.type("text/calendar; charset=utf-8");
      reply.header("content-disposition", `attachment; filename="peril-dice-${view.code}.ics"`);
      const url = `${baseUrlOf(settings, request)}n/${view.code}`;
      // A page links to it, so it follows the visitor's choice as a page does.
      return inLanguage(pageLanguage(request), () => calendarOf(view, startsAt, url));
    },
  });
}

/** Also resolves when time is up, the caller hangs up or the server stops. */
function waitUntilPast(night: LiveNight, after: number, seconds: number, closing: AbortSignal, reply: FastifyReply) {
  return new Promise<void>((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      night.listeners.delete(check);
      closing.removeEventListener("abort", finish);
      resolve();
    };
    const check = (): void => {
      if (night.state.seq > after) finish();
    };
    const timer = setTimeout(finish, closing.aborted ? 0 : Math.min(seconds, MAX_WAIT_SECONDS) * 1000);
    night.listeners.add(check);
    closing.addEventListener("abort", finish);
    reply.raw.once("close", finish);
  });
}
