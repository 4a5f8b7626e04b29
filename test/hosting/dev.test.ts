import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../scripts/checkout.js";
import { freePort } from "../support/free-port.ts";
import { scratchFolder } from "../support/scratch.ts";

test("npm run dev serves the page, the API and the invite's QR code at one address", async () => {
  const port = await freePort();
  const dev = spawn(process.execPath, ["scripts/dev.js", "--port", "0", "--data", scratchFolder()], {
    cwd: root,
    env: { ...process.env, PORT: String(port) },
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(dev, "close");
  onTestFinished(async () => {
    process.kill(-dev.pid, "SIGKILL");
    await closed;
  });
  for await (const [text] of on(dev.stdout, "data")) if (String(text).includes("Local")) break;

  const site = `http://127.0.0.1:${port}`;
  const typeOf = async (path: string) => (await fetch(site + path)).headers.get("content-type");
  expect(await typeOf("/t/BCDFGH")).toContain("text/html");
  expect(await typeOf("/api/server")).toContain("application/json");
  expect(await typeOf(`/invite.svg?link=${site}/t/BCDFGH`)).toContain("image/svg+xml");
});
