// One table with a very large audience.
import { setTimeout as sleep } from "node:timers/promises";
import type { TableView } from "../../src/protocol/view.ts";
import { connect } from "../../src/web/live/connection.ts";
import { Audience } from "../audience.ts";
import { Bystander, compareWaits } from "../bystander.ts";
import { post, publicPeril, seatFour, socketTo } from "../contenders/peril.ts";
import { median } from "../loads.ts";
import { MeasuredServer } from "../measured-server.ts";

const size = 3000;
const COMMANDS = 30;
const COMMAND_EVERY_MS = 200;

/** The table moves on as soon as the server is back, so nearly every page has also missed an event. */
export async function restart(): Promise<void> {
  await MeasuredServer.use(publicPeril, async (server) => {
    const { port } = server;
    const { players, code } = await seatFour(port);
    await Audience.use({ port, code, size }, async (audience) => {
      const stoppedAt = performance.now();
      await server.stop();
      await server.start();
      const startedAt = performance.now();
      const { seq } = await post<TableView>(port, `tables/${code}/commands`, { type: "add_bot" }, players[0]);
      const { sockets, requests, cpu } = await audience.settled(seq);
      const [down, back] = [startedAt, performance.now()].map((at) => ((at - stoppedAt) / 1000).toFixed(1));
      console.log(
        `A restart with ${size} watchers: all back ${back} s after the stop, of which ${down} s was downtime`,
      );
      console.log(`Each page took ${(sockets / size).toFixed(2)} sockets and ${(requests / size).toFixed(2)} requests`);
      const [servers, pages] = [(await server.read()).cpu, cpu].map((micros) => (micros / 1e6).toFixed(1));
      console.log(`CPU: ${servers} s on the server, its start included, and ${pages} s on all pages together`);
    });
  });
}

/** A seated player, whose socket is the table's newest, sends five commands a second. */
export async function audience(): Promise<void> {
  await MeasuredServer.use(publicPeril, async ({ port }) => {
    const { players, code } = await seatFour(port);
    await Audience.use({ port, code, size }, (watchers) =>
      Bystander.use(port, async (bystander) => {
        let seq = 0;
        const note = (view: TableView): void => {
          seq = view.seq;
        };
        const player = connect(() => socketTo(port, code, players[1]), { onView: note, onUpdate: note });
        const quiet = await bystander.quiet();
        const waits: number[] = [];
        let lag = 0;
        const loaded = await bystander.during(async () => {
          let sentAt = 0;
          while (waits.length < COMMANDS) {
            await sleep(COMMAND_EVERY_MS);
            sentAt = performance.now();
            const refusal = await player.send({ type: "ready", ready: waits.length % 2 === 0 });
            if (refusal) throw new Error(refusal.message);
            waits.push(performance.now() - sentAt);
          }
          await watchers.settled(seq);
          lag = performance.now() - sentAt;
        });
        player.close();
        const [usual, worst] = [median(waits).toFixed(1), Math.max(...waits).toFixed(0)];
        console.log(`With ${size} watchers, a player at their table: median ${usual} ms, worst ${worst} ms`);
        console.log(`A bystander: ${compareWaits(loaded, quiet)}`);
        console.log(`The last watcher had the last move after ${lag.toFixed(0)} ms`);
      }),
    );
  });
}
