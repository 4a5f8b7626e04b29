import { setTimeout as sleep } from "node:timers/promises";
import type { TableView } from "../../src/protocol/view.ts";
import { Bystander, compareWaits } from "../bystander.ts";
import { type Credentials, headersOf, post, publicPeril } from "../contenders/peril.ts";
import { MeasuredServer } from "../measured-server.ts";

const NAMES = 40_000;
const IMPORTS = 4;
const VISITOR = 1;
/** Long enough for the server to delete the wiped rows. */
const AFTER_WIPE = 8000;

/** One owner fills a leaderboard, exports it and wipes it, while others play at another table. */
export async function imports(): Promise<void> {
  await MeasuredServer.use(publicPeril, ({ port }) =>
    Bystander.use(port, async (bystander) => {
      const owner = await post<Credentials>(port, "players", { name: "Owner" }, undefined, VISITOR);
      const { code } = await post<TableView>(port, "tables", {}, owner, VISITOR);
      const quiet = await bystander.quiet(2);

      async function call(path: string, body?: string): Promise<void> {
        const url = `http://127.0.0.1:${port}/api/tables/${code}/leaderboard${path}`;
        const response = await fetch(url, { method: body ? "POST" : "GET", headers: headersOf(owner, VISITOR), body });
        if (!response.ok) throw new Error(await response.text());
        await response.arrayBuffer();
      }
      async function measure(name: string, load: () => Promise<unknown>): Promise<void> {
        const began = performance.now();
        const waits = await bystander.during(load);
        console.log(`${name}, ${((performance.now() - began) / 1000).toFixed(1)} s: ${compareWaits(waits, quiet)}`);
      }

      for (let file = 1; file <= IMPORTS; file++) {
        await measure(`Import ${file} of ${NAMES} new names`, () => call("/import", fileOf(file)));
      }
      await measure("Preview", () => call("/import?preview=1", fileOf(1)));
      await measure("Export", () => call("/export"));
      await measure("Last page", () => call(`?offset=${IMPORTS * NAMES - 100}`));
      await measure("Wipe", async () => {
        await post(port, `tables/${code}/commands`, { type: "reset", what: "leaderboard" }, owner, VISITOR);
        await sleep(AFTER_WIPE);
      });
    }),
  );
}

function fileOf(file: number): string {
  const rows = Array.from({ length: NAMES }, (_, row) => `Name ${file} ${row},${(row * 7919) % 500},${row % 97}`);
  return `name,wins,losses\n${rows.join("\n")}`;
}
