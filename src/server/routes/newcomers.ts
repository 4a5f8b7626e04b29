import { z } from "zod";
import { person, text } from "../../protocol/schemas/view.ts";
import { newcomersAt } from "../../tables/live/people.ts";
import type { ServerContext } from "../context.ts";
import type { AddRoute } from "../http/route.ts";
import { requireHost } from "./table-roles.ts";

export function newcomerRoutes(add: AddRoute, { store }: ServerContext): void {
  add("GET /api/tables/:code/newcomers", "listNewcomers", "For hosts: who waits to be let in, by their own names", {
    identity: "needed",
    opensTable: true,
    answer: z.object({ newcomers: z.array(person.extend({ picture: text.nullable() })) }),
    async handle({ table, player }) {
      requireHost(table, player.id);
      return { newcomers: await newcomersAt(store.players, table.state) };
    },
  });
}
