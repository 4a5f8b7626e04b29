// The server restarts and the page reloads whenever their source changes.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { install, root } from "./checkout.js";

install();
const port = Number(process.env.PORT ?? 3000);
const apiPort = port + 1;

const watcher = [join(root, "node_modules", "tsx", "dist", "cli.mjs"), "watch", "--clear-screen=false"];
const serve = ["src/cli/main.ts", "serve", "--port", String(apiPort), ...process.argv.slice(2)];
const server = spawn(process.execPath, [...watcher, ...serve], { cwd: root, stdio: ["ignore", "pipe", "inherit"] });
// The server's greeting names the port behind the proxy, which is not the one to open. Its log lines are JSON.
server.stdout.on("data", (text) => String(text).startsWith("{") && process.stdout.write(text));
const serving = new Promise((resolve) => {
  server.stdout.on("data", (text) => String(text).includes("is running at") && resolve(undefined));
});
process.on("exit", () => server.kill());

const { createServer } = await import("vite");
const proxy = { "^/(api/|healthz|metrics)": { target: `http://127.0.0.1:${apiPort}`, ws: true } };
const page = await createServer({ server: { host: "127.0.0.1", port, strictPort: true, proxy } });
await page.listen();
await serving;
page.printUrls();
