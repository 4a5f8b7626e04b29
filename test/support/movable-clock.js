// Loaded into a server with --import. Time passes as usual, and the test can also skip some: see ServerProcess.skip.
import { setTimeout as sleep } from "node:timers/promises";

/** Well under the silence that a server takes for downtime. */
const STEP = 250;

const real = { dateNow: Date.now, performanceNow: performance.now.bind(performance), setTimeout, clearTimeout };
const pending = new Map();
let skipped = 0;

Date.now = () => real.dateNow() + skipped;
performance.now = () => real.performanceNow() + skipped;

globalThis.setTimeout = (callback, delay = 0, ...args) => {
  const fire = () => {
    clearTimeout(timer);
    callback(...args);
  };
  const timer = real.setTimeout(fire, delay);
  pending.set(timer, { dueAt: Date.now() + delay, fire });
  return timer;
};

globalThis.clearTimeout = (timer) => {
  pending.delete(timer);
  real.clearTimeout(timer);
};

function fireDueTimers() {
  for (const { dueAt, fire } of pending.values()) if (dueAt <= Date.now()) fire();
}

// A timer that was set before a skip is due sooner than Node thinks.
setInterval(fireDueTimers, 50).unref();

process.on("message", async (milliseconds) => {
  for (let left = milliseconds; left > 0; left -= STEP) {
    skipped += Math.min(STEP, left);
    fireDueTimers();
    await sleep(1);
  }
  process.send("skipped");
});
// Worker threads load this too, and have no channel.
process.channel?.unref();
