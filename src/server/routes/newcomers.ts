import { z } from "zod";
import { refuse } from "../../game/refusal.ts";
import { isHost } from "../../game/seats.ts";
import { person, text } from "../../protocol/schemas/view.ts";
import { explain } from "../../protocol/text/rule-refusals.ts";
import { newcomersAt } from "../../tables/live/people.ts";
import type { ServerContext } from "../context.ts";
import { Refused } from "../http/refusals.ts";
import type { AddRoute } from "../http/route.ts";

export function newcomerRoutes(add: AddRoute, { store }: ServerContext): void {
  add("GET /api/tables/:code/newcomers", "listNewcomers", "For hosts: who waits to be let in, by their own names", {
    identity: "needed",
    opensTable: true,
    answer: z.object({ newcomers: z.array(person.extend({ picture: text.nullable() })) }),
    async handle({ table, player }) {
      if (!isHost(table.state, player.id)) throw new Refused(explain(refuse("hosts_only")));
      return { newcomers: await newcomersAt(store.players, table.state) };
    },
  });
}
