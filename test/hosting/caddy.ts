import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { type RequestOptions, request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { vi } from "vitest";
import { INSECURE_HOST as HOST } from "../browser/chromium.ts";
import { findProgram, needs } from "../support/programs.ts";

const caddy = findProgram(["caddy"]);
export const hasCaddy = needs("Caddy", caddy);

/** Keeps Caddy on loopback, away from any certificate authority and out of this computer's trust store. */
const OPTIONS = `{
  admin off
  local_certs
  skip_install_trust
  ocsp_stapling off
  auto_https disable_redirects
  default_bind 127.0.0.1
}`;

/** Runs a Caddyfile whose site is `{$DOMAIN}`, in front of the server at `{$UPSTREAM}`. */
export async function startCaddy(caddyfile: string, port: number, serverPort: number) {
  const folder = mkdtempSync(join(tmpdir(), "peril-caddy-"));
  writeFileSync(join(folder, "Caddyfile"), `${OPTIONS}\n${caddyfile}`);
  const domain = `${HOST}:${port}`;
  const folders = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const env = { ...folders, DOMAIN: domain, UPSTREAM: `127.0.0.1:${serverPort}` };
  const child = spawn(caddy, ["run"], { cwd: folder, env, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  child.stderr.on("data", (line) => {
    log += line;
  });

  const proxy = {
    /** With no trailing slash. */
    url: `https://${domain}`,
    /** `path` is sent as it is written, and the certificate is checked against Caddy's own root. */
    async request(path: string, { body, ...options }: RequestOptions & { body?: string } = {}) {
      const ca = readFileSync(join(folder, "caddy/pki/authorities/local/root.crt"));
      const sent = request({ host: "127.0.0.1", port, servername: HOST, ca, path, agent: false, ...options });
      const [response] = (await once(sent.setHeader("host", domain).end(body), "response")) as [IncomingMessage];
      return { status: response.statusCode, headers: response.headers, text: await text(response) };
    },
    async stop() {
      if (child.kill("SIGKILL")) await once(child, "exit");
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await vi
    .waitFor(() => proxy.request("/healthz"), { timeout: 20_000 })
    .catch(async (error) => {
      await proxy.stop();
      throw new Error(`Caddy did not answer: ${error.message}\n${log}`);
    });
  return proxy;
}
