import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { type RequestOptions, request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, vi } from "vitest";
import { INSECURE_HOST as HOST } from "../browser/chromium.ts";
import { freePort } from "../support/free-port.ts";
import { findProgram, needs } from "../support/programs.ts";
import { ServerProcess } from "../support/server-process.ts";

const nginx = findProgram(["nginx"], ["/usr/sbin"]);
const openssl = findProgram(["openssl"]);
export const hasNginx = needs("nginx", nginx) && needs("OpenSSL", openssl);

const MANUAL = readFileSync(new URL("../../docs/self-hosting.md", import.meta.url), "utf8");
export const SITE = /```nginx\n(.*?)```/s.exec(MANUAL)[1];
const FLAGS = /^peril-dice serve (--public-url .*)$/m.exec(MANUAL)[1];

/** What a system's own nginx.conf would supply, kept inside one folder. */
function configuration(folder: string, port: number, serverPort: number) {
  const site = SITE.replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:3000", `127.0.0.1:${serverPort}`)
    .replaceAll("/etc/ssl/example.org", folder)
    .replaceAll("example.org", HOST);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  return `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${temporary.join(" ")}\n${site} }`;
}

/** A server behind nginx for the enclosing suite, both set up as the manual says. */
export function useNginx() {
  let folder: string;
  let port: number;
  let child: ChildProcess;

  const site = {
    server: undefined as ServerProcess,
    /** With no trailing slash. */
    url: "",
    /** `path` is sent as it is written. */
    async request(path: string, { body, ...options }: RequestOptions & { body?: string } = {}) {
      const ca = readFileSync(join(folder, "fullchain.pem"));
      const sent = request({ host: "127.0.0.1", port, servername: HOST, ca, path, agent: false, ...options });
      const [response] = (await once(sent.setHeader("host", `${HOST}:${port}`).end(body), "response")) as [
        IncomingMessage,
      ];
      return { status: response.statusCode, headers: response.headers, text: await text(response) };
    },
  };

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "peril-nginx-"));
    const certificate = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${HOST} -keyout privkey.pem -out fullchain.pem`;
    execFileSync(openssl, certificate.split(" "), { cwd: folder, stdio: "pipe" });
    port = await freePort();
    const flags = FLAGS.replace("example.org", `${HOST}:${port}`).split(" ");
    site.url = flags[1];
    site.server = await ServerProcess.start(flags);
    writeFileSync(join(folder, "nginx.conf"), configuration(folder, port, site.server.port));
    child = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: ["ignore", "ignore", "pipe"] });
    let log = "";
    child.stderr.on("data", (line) => {
      log += line;
    });
    await vi
      .waitFor(() => site.request("/dice/healthz"), { timeout: 20_000 })
      .catch((error) => Promise.reject(new Error(`nginx did not answer: ${error.message}\n${log}`)));
  });

  afterAll(async () => {
    if (child?.kill()) await once(child, "exit");
    await site.server?.stop();
    rmSync(folder, { recursive: true, force: true });
  });

  return site;
}
