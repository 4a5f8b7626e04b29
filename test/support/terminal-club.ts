import { expect } from "vitest";
import type { NightView } from "../../src/protocol/schemas/nights.ts";
import { Client } from "./client.ts";
import type { Avatar, Terminal } from "./terminal.ts";
import { localServer, type RezzedTable, rezTable } from "./terminal-region.ts";

/** A club whose owner, `organiser`, is in a browser. */
export async function openClub(given?: RezzedTable["server"], name = "The Crypt") {
  const server = given ?? (await localServer());
  const organiser = await Client.named(server.url, "Orla");
  const { code } = await organiser.ok("POST", "/api/clubs", { name });
  const invite = async (): Promise<string> => (await organiser.ok("POST", `/api/clubs/${code}/invites`)).invite;
  return {
    ...{ server, organiser, code, invite },
    command: (command: object) => organiser.ok("POST", `/api/clubs/${code}/commands`, command),
    standings: async (season = "all") => (await organiser.get(`/api/clubs/${code}/standings?season=${season}`)).rows,
    /** The table's owner types an invite. */
    async add({ terminal, owner }: RezzedTable) {
      await openClubMenu({ terminal, owner }, "Join a club");
      await terminal.type(owner, await invite());
      expect(terminal.toldTo(owner)).toContain(`This table is now part of ${name}.`);
    },
  };
}

/** On the furniture, a touch that names no part opens a host's menu too. */
export async function openClubMenu({ terminal, owner }: Pick<RezzedTable, "terminal" | "owner">, ...labels: string[]) {
  await terminal.touch(owner);
  await terminal.press(owner, "Host menu", "Club", ...labels);
}

/** A club with two in-world tables of one owner, A and B, and a night that is open. */
export async function roomWithNight<Table extends RezzedTable>(
  plan: object = {},
  rez = rezTable as (setup: object) => Promise<Table>,
) {
  const club = await openClub();
  const { server, organiser } = club;
  const first = await rez({ server });
  const tables = [first, await rez({ server, owner: first.owner })];
  for (const table of tables) await club.add(table);
  const rules = { lives: 1, pace: "brisk", turnSeconds: 120 };
  const wanted = { heats: 1, tableSize: 3, breakSeconds: 20, rules, ...plan };
  const { code } = await organiser.ok("POST", `/api/clubs/${club.code}/nights`, wanted);
  const terminals: Terminal[] = tables.map(({ terminal }) => terminal);
  const night = (): Promise<NightView> => new Client(server.url).get(`/api/nights/${code}`);

  /** The objects call in turn until `done`, and `movers` answer whatever asks for a move. */
  async function runUntil(done: (view: NightView) => unknown, movers: Avatar[] = []) {
    for (let calls = 0; calls < 1500; calls++) {
      const view = await night();
      if (await done(view)) return view;
      const [next] = terminals.toSorted((a, b) => a.dueAt - b.dueAt);
      await next.next();
      for (const who of movers) {
        const label = next.dialogs.get(who.key)?.buttons.find((button) => /^(Roll|Pick for me)$/.test(button));
        if (label) next.reportAnswer(who, label);
      }
    }
    return expect.fail("The night never got there.");
  }

  async function settle() {
    for (const terminal of terminals) await terminal.settle();
  }

  return {
    ...{ club, server, tables, terminals, code, night, runUntil, settle },
    async command(command: object) {
      await organiser.ok("POST", `/api/nights/${code}/commands`, command);
      await settle();
    },
    async enter(avatars: Avatar[], { terminal }: RezzedTable = first) {
      for (const each of terminals) each.here.push(...avatars);
      for (const who of avatars) {
        await settle();
        await terminal.touch(who);
        await terminal.press(who, "Enter night");
      }
      await settle();
    },
    /** Where they were last dealt. */
    async tableOf(who: Avatar) {
      const id = await first.idOf(who);
      const dealt = (await night()).tables.find(({ playerIds }) => playerIds.includes(id));
      return tables.find((table) => table.code === dealt?.code);
    },
    heardBy: (who: Avatar) => terminals.flatMap((terminal) => terminal.toldTo(who)),
  };
}
