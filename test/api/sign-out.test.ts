import { describe, expect, test } from "vitest";
import { CLOSE_SIGNED_OUT } from "../../src/protocol/frames.ts";
import { Client } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

const server = sharedServer();
const linkOf = async (player: Client, kind: string) => (await player.ok("POST", "/api/me/links", { kind })).secret;
const whoIs = async (client: Client) => (await client.get("/api/me")).player?.id;

async function deviceWith(secret: string, { url }: { url: string } = server) {
  const device = new Client(url);
  const { id, token } = await device.ok("POST", "/api/links/claim", { secret });
  return Object.assign(device, { id, token });
}

async function signOutOthers(here: { url: string }, there: { url: string }) {
  const [ann, bob] = await newPlayers(here, "Ann", "Bob");
  const code = await ann.openTable();
  const recovery = await linkOf(ann, "recovery");
  const other = await deviceWith(recovery, there);
  const [unspent, bobsLink] = [await linkOf(other, "device"), await linkOf(bob, "device")];
  const [mine, theirs, bobs] = await Promise.all([ann, other, bob].map((client) => Watcher.open(client, code)));
  expect(await ann.get("/api/me/sessions")).toEqual({ others: 1 });

  expect(await ann.ok("DELETE", "/api/me/sessions")).toEqual({ signedOut: 1 });
  expect(await theirs.closed).toBe(CLOSE_SIGNED_OUT);
  expect(await other.refusal(code, { type: "join" })).toBe("unauthenticated");
  expect((await other.request("POST", "/api/links/claim", { secret: unspent })).body.error.reason).toBe("link_unknown");
  for (const socket of [mine, bobs]) expect(await socket.ask({ type: "join" })).toMatchObject({ type: "ok" });
  expect(await ann.get("/api/me/sessions")).toEqual({ others: 0 });
  expect((await deviceWith(bobsLink, there)).id).toBe(bob.id);
  expect((await deviceWith(recovery, there)).id).toBe(ann.id);
}

test("signing out other devices ends their tokens, sockets and device links, and nothing else", () =>
  signOutOthers(server, server));

describe.runIf(hasPostgres)("on servers that share PostgreSQL", () => {
  const postgres = usePostgres();

  test("a device at another server is signed out too", async () => {
    const flags = ["--database-url", await postgres.newDatabase()];
    await signOutOthers(...(await Promise.all([ownServer(flags), ownServer(flags)])));
  });
});

test("signing out ends this token and its sockets, and leaves other devices alone", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const phone = await deviceWith(await linkOf(ann, "device"));
  const [leaving, staying] = await Promise.all([ann, phone].map((client) => Watcher.open(client, code)));
  await ann.ok("DELETE", "/api/me/session");
  expect(await leaving.closed).toBe(CLOSE_SIGNED_OUT);
  expect([await whoIs(ann), await whoIs(phone)]).toEqual([undefined, ann.id]);
  expect(await staying.ask({ type: "join" })).toMatchObject({ type: "ok" });
  for (const path of ["session", "sessions"]) expect((await ann.request("DELETE", `/api/me/${path}`)).status).toBe(401);
});

test("signing out clears this server's cookies, and keeps that of a server on another port", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const cookie = `peril_token=${ann.token}; peril_token_${server.port}=${ann.token}; peril_token_1=elsewhere`;
  const { headers } = await new Client(server.url).request("DELETE", "/api/me/session", undefined, { cookie });
  const cleared = headers.getSetCookie().map((line) => line.split(";")[0]);
  expect(cleared).toEqual(["peril_token=", `peril_token_${server.port}=`]);
});
