import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { freePort } from "./free-port.ts";
import { unprivileged } from "./postgres-process.ts";
import { findProgram } from "./programs.ts";
import { scratchFolder } from "./scratch.ts";

export const pgbouncer = findProgram(["pgbouncer"], ["/usr/sbin"]);

/** Starts PgBouncer in front of a database for one test, and gives its URL. Only addresses and sign-in are set. */
export async function throughPgBouncer(databaseUrl: string) {
  const url = new URL(databaseUrl);
  const folder = scratchFolder();
  const port = await freePort();
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, "users.txt"), `"${url.username}" "secret"\n`);
  writeFileSync(
    join(folder, "pgbouncer.ini"),
    `[databases]
* = host=127.0.0.1 port=${url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = md5
auth_file = users.txt
`,
  );
  const child = spawn(pgbouncer, ["pgbouncer.ini"], { ...unprivileged, cwd: folder });
  onTestFinished(async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
  });
  let log = "";
  await new Promise<void>((resolve, reject) => {
    child.stderr.on("data", (text) => {
      log += text;
      if (log.includes("process up")) resolve();
    });
    child.on("close", () => reject(new Error(`PgBouncer stopped:\n${log}`)));
  });
  return Object.assign(url, { port, password: "secret" }).href;
}
