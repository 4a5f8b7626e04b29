// The server restarts and the page reloads whenever their source changes.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { install, root } from "./checkout.js";

install();
const port = Number(process.env.PORT ?? 3000);

const watcher = [join(root, "node_modules", "tsx", "dist", "cli.mjs"), "watch", "--clear-screen=false"];
const serve = ["src/cli/main.ts", "serve", "--port", String(port + 1), ...process.argv.slice(2)];
const server = spawn(process.execPath, [...watcher, ...serve], { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
// The server's greeting names the port behind the proxy, which is not the one to open. Its log lines are JSON.
server.stdout.on("data", (text) => String(text).startsWith("{") && process.stdout.write(text));
/** @type {Promise<string>} */
const serving = new Promise((resolve) => {
  server.stdout.on("data", (text) => {
    const address = /is running at (\S+)/.exec(String(text))?.[1];
    if (address) resolve(new URL(address).origin);
  });
});
process.on("exit", () => server.kill());

const { createServer } = await import("vite");
const proxy = { "^/(api/|healthz|metrics|invite\\.svg)": { target: await serving, ws: true } };
const page = await createServer({ server: { host: "127.0.0.1", port, strictPort: true, proxy } });
await page.listen();
page.printUrls();
