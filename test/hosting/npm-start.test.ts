import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/checkout.js";
import { scratchFolder } from "../support/scratch.ts";
import { newPlayers } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

test("stopping npm start stops the server too, and tells its pages to reconnect", async () => {
  const flags = ["--port", "0", "--data", scratchFolder()];
  const npm = spawn("npm", ["start", "--", ...flags], {
    cwd: root,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  // The server shares npm's output, so this closes only when both have gone.
  const closed = once(npm, "close");
  let running = true;
  onTestFinished(() => {
    if (running) process.kill(-npm.pid, "SIGKILL");
  });
  let url: string | undefined;
  for await (const [text] of on(npm.stdout, "data")) {
    url = /running at (http:\/\/[\d.:]+)/.exec(String(text))?.[1];
    if (url) break;
  }
  const [ann] = await newPlayers({ url }, "Ann");
  const watcher = await Watcher.open(ann, await ann.openTable());

  npm.kill("SIGTERM");
  expect(await watcher.closed).toBe(1012);
  await closed;
  running = false;
});
