import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { TableView } from "../../src/protocol/view.ts";
import { Client, moveIn } from "../../test/support/client.ts";
import { Bystander, compareWaits } from "../bystander.ts";
import { publicPeril } from "../contenders/peril.ts";
import { median } from "../loads.ts";
import { MeasuredServer } from "../measured-server.ts";
import type { Pages } from "./game-end-crowd.ts";

const WATCHERS = 3000;
/** A whole first page. */
const ROWS = 100;
const BETWEEN_COMMANDS = 200;

/** A game ends before a crowd, who all refetch the leaderboard while its players, and others elsewhere, play on. */
export async function gameEnd(): Promise<void> {
  await MeasuredServer.use(publicPeril, async ({ port }) => {
    const url = `http://127.0.0.1:${port}`;
    const [ann, bob] = [await Client.named(url, "Ann"), await Client.named(url, "Bob")];
    const code = await ann.openTable({ lives: 1 });
    const rows = Array.from({ length: ROWS }, (_, row) => `Regular ${row}:${row}:3`);
    await ann.ok("POST", `/api/tables/${code}/leaderboard/import`, rows.join("|"));

    /** Gives the wait of the command that ended it. */
    async function playGame(): Promise<number> {
      for (const player of [ann, bob]) await player.refusal(code, { type: "join" });
      await bob.send(code, { type: "ready", ready: true });
      let view: TableView = await ann.send(code, { type: "start" });
      for (const { game } = view; ; ) {
        await sleep(BETWEEN_COMMANDS);
        const sentAt = performance.now();
        view = await (view.waitingFor.includes(ann.id) ? ann : bob).send(code, moveIn(view));
        if (view.game !== game) return performance.now() - sentAt;
      }
    }

    /** Until `done`, a player keeps changing their mind about being ready. */
    async function lobbyWaits(done: Promise<unknown>): Promise<number[]> {
      const waits: number[] = [];
      for (let over = false; !over; ) {
        const sentAt = performance.now();
        await bob.send(code, { type: "ready", ready: waits.length % 2 === 0 });
        waits.push(performance.now() - sentAt);
        over = await Promise.race([done.then(() => true), sleep(BETWEEN_COMMANDS, false)]);
      }
      return waits;
    }

    const crowd = fork(new URL("game-end-crowd.ts", import.meta.url), [String(port), code, String(WATCHERS)]);
    const crowdAnswers = () => once(crowd, "message", { signal: AbortSignal.timeout(120_000) });
    try {
      await crowdAnswers();
      await Bystander.use(port, async (bystander) => {
        const quiet = await bystander.quiet(2);
        for (const pages of ["released", "current"] satisfies Pages[]) {
          crowd.send(pages);
          const refetched = crowdAnswers();
          const waits: number[] = [];
          let seconds = 0;
          const elsewhere = await bystander.during(async () => {
            waits.push(await playGame());
            const endedAt = performance.now();
            waits.push(...(await lobbyWaits(refetched)));
            seconds = (performance.now() - endedAt) / 1000;
          });
          console.log(`A game ends before ${WATCHERS} ${pages} pages, which all refetch in ${seconds.toFixed(1)} s`);
          console.log(
            `  Its players: median ${median(waits).toFixed(1)} ms, worst ${Math.max(...waits).toFixed(0)} ms`,
          );
          console.log(`  Another table: ${compareWaits(elsewhere, quiet)}`);
        }
      });
    } finally {
      crowd.kill();
    }
  });
}
