// The players of `Bystander`. They play between "play" and "rest", and then send back each command's wait.
import { setTimeout as sleep } from "node:timers/promises";
import { peril } from "./contenders/peril.ts";
import { playEach, timed } from "./loads.ts";

/** Short enough to meet any stall, and long enough to stay inside the players' rate limits. */
const MILLISECONDS_BETWEEN_COMMANDS = 30;

const table = await peril.openTable(Number(process.argv[2]));
await playEach([table], 50);
let playing = false;

process.on("disconnect", () => process.exit());
process.on("message", async (order) => {
  playing = order === "play";
  if (!playing) return;
  const times: number[] = [];
  while (playing) {
    times.push(await timed(table));
    await sleep(MILLISECONDS_BETWEEN_COMMANDS);
  }
  process.send?.(times);
});
process.send?.([]);
