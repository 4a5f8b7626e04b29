import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Client, playOut, startGame } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { PostgresProcess, unprivileged } from "../support/postgres-process.ts";
import { findProgram, needs } from "../support/programs.ts";
import { runCli } from "../support/server-process.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

const openssl = findProgram(["openssl"]);

/** An authority, and the certificates that it signs for the database and for the role `certified`. */
function demandTls(folder: string) {
  const certify = (file: string, name: string, more = "") => {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${name}`;
    const flags = `${request} -keyout ${file}.key -out ${file}.crt ${more}`.trim().split(" ");
    execFileSync(openssl, flags, { ...unprivileged, cwd: folder, stdio: "pipe" });
  };
  const signed = "-CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE";
  certify("ca", "authority");
  certify("other", "another");
  certify("server", "database", `${signed} -addext subjectAltName=IP:127.0.0.1`);
  certify("client", "certified", signed);
  writeFileSync(
    join(folder, "pg_hba.conf"),
    "hostssl all certified 127.0.0.0/8 cert\nhostssl all all 127.0.0.0/8 trust\n",
  );
}

describe.runIf(hasPostgres && needs("OpenSSL", openssl))("a PostgreSQL that takes only TLS", () => {
  const { query, newDatabase } = usePostgres();
  let postgres: PostgresProcess;
  beforeAll(async () => {
    const settings = ["--ssl=on", "--ssl_ca_file=ca.crt", "--listen_addresses=127.0.0.1,127.0.0.2"];
    postgres = await PostgresProcess.create(settings, demandTls);
  });
  afterAll(() => postgres.remove());

  const file = (name: string) => join(postgres.folder, name);
  const verified = () => `${postgres.url}?sslmode=verify-full&sslrootcert=${file("ca.crt")}`;
  const serve = (url: string) => ownServer(["--no-rate-limit", "--database-url", url]);
  function refusalOf(url: string) {
    const { status, stderr } = runCli(["serve", "--port", "0", "--database-url", url]);
    expect([status, stderr.trim().split("\n").length]).toEqual([1, 1]);
    return stderr;
  }

  test("a game is played and followed, with verify-full on one server and require on the other", async () => {
    const [one, two] = await Promise.all([verified(), verified().replace("verify-full", "require")].map(serve));
    const players = await newPlayers(one, "Ann", "Bob");
    const start = await startGame(players, { rules: { lives: 1 } });
    const watcher = await Watcher.open(new Client(two.url), start.code);
    const { lastGame } = await playOut(players, start);
    await expect.poll(() => watcher.view.lastGame).toEqual(lastGame);
    expect(two.output).not.toMatch(/warning/i);
  });

  test("a client certificate signs in", async () => {
    await query(verified(), "create role certified login superuser");
    const url = verified().replace("peril@", "certified@");
    expect(refusalOf(url)).toMatch(/requires a valid client certificate/);
    await newPlayers(await serve(`${url}&sslcert=${file("client.crt")}&sslkey=${file("client.key")}`), "Ann");
  });

  test("no-verify takes a certificate that nobody vouches for", async () => {
    const [ann] = await newPlayers(await serve(`${postgres.url}?sslmode=no-verify`), "Ann");
    expect((await ann.get("/api/me")).player.name).toBe("Ann");
  });

  test("each mistake stops the start, and says what mends it", () => {
    expect(refusalOf(postgres.url)).toMatch(/add sslmode=verify-full/);
    expect(refusalOf(`${postgres.url}?sslmode=require`)).toMatch(/Add sslrootcert=FILE/);
    expect(refusalOf(verified().replace("ca.crt", "other.crt"))).toMatch(/Add sslrootcert=FILE/);
    expect(refusalOf(verified().replace("ca.crt", "missing.crt"))).toMatch(/no such file.*missing\.crt/);
    expect(refusalOf(verified().replace("127.0.0.1", "127.0.0.2"))).toMatch(
      /Use a host name that the certificate lists/,
    );
  });

  test("a URL that asks for TLS never falls back to plain text", async () => {
    expect(refusalOf(`${await newDatabase()}?sslmode=prefer`)).toMatch(/does not support SSL/);
  });
});
