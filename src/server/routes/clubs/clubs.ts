import { z } from "zod";
import { refusalUnlessHost } from "../../../clubs/club-commands.ts";
import { timeZoneSchema } from "../../../clubs/local-time.ts";
import { clubCommand, clubSummary, clubView } from "../../../protocol/schemas/clubs.ts";
import { nameSchema } from "../../../protocol/schemas/commands.ts";
import { flag, person } from "../../../protocol/schemas/view.ts";
import type { ServerContext } from "../../context.ts";
import { throwIfRefused } from "../../http/refusals.ts";
import type { AddRoute } from "../../http/route.ts";
import { chargeAddress } from "../../limits/limits.ts";
import { chargeCommand } from "./charges.ts";
import { clubFor, clubIn } from "./club-for.ts";
import { clubViewOf } from "./club-view.ts";

export function clubRoutes(add: AddRoute, context: ServerContext): void {
  const { store, clubs, limits } = context;

  add("POST /api/clubs", "createClub", "Found a club", {
    identity: "needed",
    body: z.object({ name: nameSchema, timeZone: timeZoneSchema.default("UTC") }),
    status: 201,
    answer: clubSummary,
    async handle({ player, body, request }) {
      // Charged after validation, so that a request which makes nothing costs nothing.
      chargeAddress(limits.newClubs, request);
      const { code, name, ownerId } = await store.clubs.create({ ...body, ownerId: player.id });
      return { code, name, ownerId };
    },
  });

  add("GET /api/me/clubs", "listMyClubs", "The clubs that I own or co-host", {
    identity: "needed",
    answer: z.object({ clubs: z.array(clubSummary) }),
    handle: async ({ player }) => ({ clubs: await store.clubs.hostedBy(player.id) }),
  });

  add("GET /api/clubs/:code", "getClub", "A club, with its tables, games and coming nights", {
    identity: "none",
    answer: clubView,
    handle: async ({ request }) => clubViewOf(context, await clubIn(context, request)),
  });

  add("POST /api/clubs/:code/commands", "sendClubCommand", "For hosts: change the club, and its tables with it", {
    identity: "needed",
    body: clubCommand,
    answer: clubView,
    async handle({ player, body, request }) {
      const club = await clubIn(context, request);
      throwIfRefused(limits.commands.take(player.id) ?? (await clubs.submit(club, player.id, body)));
      await chargeCommand(context, request, player.id, club.code, body);
      return clubViewOf(context, await clubFor(context, club.code));
    },
  });

  add("GET /api/clubs/:code/bans", "listClubBans", "For hosts: who is banned, under their own names", {
    identity: "needed",
    answer: z.object({ banned: z.array(person.extend({ hidden: flag })) }),
    async handle({ player, request }) {
      const club = await clubIn(context, request);
      throwIfRefused(await refusalUnlessHost(context, club, player.id));
      return { banned: await store.clubs.people.bans(club.code) };
    },
  });
}
