import type { Fact } from "../../src/game/events.ts";
import type { TableView } from "../../src/protocol/view.ts";
import { openSqlite } from "../../src/store/database/sqlite.ts";
import { Store } from "../../src/store/store.ts";
import { Bystander, compareWaits } from "../bystander.ts";
import { type Credentials, headersOf, post, publicPeril } from "../contenders/peril.ts";
import { MeasuredServer } from "../measured-server.ts";

const EVENTS = 200_000;
const VISITOR = 1;

/** A player whom every tenth event of a long log names is erased, while others play at another table. */
export async function erasure(): Promise<void> {
  await MeasuredServer.use(publicPeril, async (server) => {
    const { port } = server;
    const [owner, guest] = await Promise.all(
      ["Owner", "Guest"].map((name) => post<Credentials>(port, "players", { name }, undefined, VISITOR)),
    );
    if (!owner || !guest) return;
    const { code } = await post<TableView>(port, "tables", {}, owner, VISITOR);
    const { seq } = await post<TableView>(port, `tables/${code}/commands`, { type: "join" }, guest, VISITOR);
    await server.stop();
    await lengthenLog(server.data, code, seq, guest.id);
    await server.start();
    // The first load folds the whole log, since these events came with no snapshot.
    await fetch(`http://127.0.0.1:${port}/api/tables/${code}`);

    await Bystander.use(port, async (bystander) => {
      const quiet = await bystander.quiet(2);
      const began = performance.now();
      const waits = await bystander.during(async () => {
        const response = await fetch(`http://127.0.0.1:${port}/api/me`, {
          method: "DELETE",
          headers: headersOf(guest, VISITOR),
        });
        if (!response.ok) throw new Error(await response.text());
      });
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      console.log(`Erasure from ${EVENTS} events, ${seconds} s: ${compareWaits(waits, quiet)}`);
    });
  });
}

async function lengthenLog(data: string, code: string, after: number, playerId: string): Promise<void> {
  const facts = Array.from(
    { length: EVENTS },
    (_, index): Fact =>
      index % 10 === 0
        ? { type: "profile_changed", playerId, name: "Guest", picture: null }
        : { type: "readied", playerId, ready: false },
  );
  const store = new Store(await openSqlite(data));
  await store.logs.append({ code, after, at: Date.now(), facts, commandKey: null, projections: [] });
  await store.close();
}
