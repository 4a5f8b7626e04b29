import { z } from "zod";
import { clubSummary } from "../../../protocol/schemas/clubs.ts";
import { nameSchema } from "../../../protocol/schemas/commands.ts";
import type { ServerContext } from "../../context.ts";
import type { AddRoute } from "../../http/route.ts";

function clubRoutes(add: AddRoute, { store }: ServerContext): void {
  add("POST /api/clubs", "createClub", "Found a club", {
    identity: "needed",
    body: z.object({ name: nameSchema }),
    status: 201,
    answer: clubSummary,
    async handle({ player, body }) {
      const { code, name, ownerId } = await store.clubs.create({ ...body, ownerId: player.id, timeZone: "UTC" });
      return { code, name, ownerId };
    },
  });
}

export const CLUB_ROUTES = [clubRoutes];
