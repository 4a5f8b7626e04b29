import { randomUUID } from "node:crypto";
import { request } from "node:http";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clubCommand } from "../../src/protocol/schemas/clubs.ts";
import { commandSchema } from "../../src/protocol/schemas/commands.ts";
import { nightCommand } from "../../src/protocol/schemas/nights.ts";
import { playOut, startGame } from "../support/client.ts";
import { enteredNight } from "../support/nights.ts";
import { operatorOf } from "../support/operator.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";
import { codeFor, inworldCall, routesOf } from "./requests.ts";

const AWKWARD = ["", "\0", "a\0b", "\ud800", "%", "%00", "..", "__proto__", "-1", "1", "1e400", "2147483648", "💀"];
const text = fc.oneof(fc.constantFrom(...AWKWARD, "9".repeat(30), "x".repeat(300)), fc.string({ unit: "binary" }));
const number = fc.constantFrom(0, 1, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308);
const value = fc.oneof(text, number, fc.boolean(), fc.array(number), fc.jsonValue({ maxDepth: 2 }));
const some = (keys: string, values: fc.Arbitrary<unknown>, maxKeys = 2) =>
  fc.dictionary(fc.constantFrom(...keys.split(" ")), values, { maxKeys });
const escaped = (field: unknown) => encodeURIComponent(String(field).toWellFormed());
const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number) => fc.sample(arbitrary, { seed: 6, numRuns });

const typesOf = (schema) => schema.options.map((option) => option.shape.type.value);
const TYPES = typesOf(commandSchema);
const body = fc
  .tuple(fc.constantFrom(...TYPES), text, some("id game round nonce name secret rules numbers playerId what", value))
  .map(([type, word, rest]) => ({
    ...{
      type,
      id: word,
      name: `A${word}`,
      secret: word,
      playerId: "a",
      importedId: "b",
      kind: "device",
      about: "name",
    },
    ...{ ready: true, locked: false, hidden: true, cohost: true, numbers: [1], what: "positions", rules: {} },
    ...rest,
  }));
const CLUB_FIELDS = "name timeZone season playerId tableCode invite heats tableSize breakSeconds startsAt weekly rules";
const clubBody = (types: string[]) =>
  fc.tuple(fc.constantFrom(...types), text, some(CLUB_FIELDS, value)).map(([type, word, rest]) => ({
    ...{ type, name: `A${word}`, timeZone: "UTC", playerId: "a", tableCode: word, invite: word, season: 1 },
    ...{ monthly: true, cohost: true, shown: true, heats: 1, tableSize: 3 },
    ...rest,
  }));
const file = fc.tuple(text, number).map(([name, wins]) => `name,wins,losses\nA${name},${wins},1`);
const HEADERS = "cookie authorization origin host content-type range if-match accept-encoding x-forwarded-for";
const call = fc.record({
  method: fc.constantFrom(...Array(20).fill(undefined), "GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS"),
  part: text,
  realCode: fc.nat(5),
  query: some("after before offset limit format preview bots watch download search only season top", text, 1),
  headers: some(
    `${HEADERS} x-forwarded-host x-forwarded-proto`,
    fc.oneof(text.map(escaped), fc.constantFrom("peril_token=%00; peril_avatar=%", "Bearer %00", "bytes=9-1", "[::")),
    1,
  ),
  body: fc.oneof({ arbitrary: body.map((b) => JSON.stringify(b)), weight: 4 }, file, text, fc.json()),
});

function statusOf(port: number, options: object, sent: string) {
  return new Promise<number>((resolve, reject) => {
    const answered = (response) => response.resume().on("end", () => resolve(response.statusCode));
    request({ host: "127.0.0.1", port, ...options }, answered)
      .on("error", reject)
      .end(sent);
  });
}

async function fuzz(flags: string[]) {
  const server = await ownServer(["--no-rate-limit", "--trust-proxy", "loopback", ...flags]);
  const [ann, bo] = await newPlayers(server, "Ann", "Bo");
  const { code } = await playOut([ann, bo], await startGame([ann, bo]));
  const night = await enteredNight([ann, bo]);
  const failures: unknown[] = [];

  const [operator, routes] = [await operatorOf(server), await routesOf(server)];

  /** Ann and the operator must stay signed in, or the rest of the run would only be refused. */
  async function senderOf(method: string, route: string) {
    if (method === "DELETE" && /\/(me|me\/player|session)$/.test(route)) return (await newPlayers(server, "Cy"))[0];
    return route.startsWith("/api/operator/") ? operator : ann;
  }

  for (const [index, sent] of sample(call, routes.length * 20).entries()) {
    const [declared, route] = routes[index % routes.length];
    const method = sent.method ?? declared;
    const { token } = await senderOf(method, route);
    const query = Object.entries(sent.query).map(([key, field]) => `${key}=${escaped(field)}`);
    const path = `${route.replace(":code", sent.realCode ? codeFor(route, night, code) : ":any").replace(/:\w+/g, escaped(sent.part))}?${query}`;
    const headers = { authorization: `Bearer ${token}`, "content-length": Buffer.byteLength(sent.body) };
    const options = { method, path, headers: { ...headers, ...sent.headers } };
    if ((await statusOf(server.port, options, sent.body)) >= 500) failures.push([options, sent.body]);
  }

  for (const [path, types] of [
    ["clubs", [""]],
    [`tables/${code}/club`, [""]],
    ...["nights", "tables"].map((part) => [`clubs/${night.club.code}/${part}`, [""]]),
    [`clubs/${night.club.code}/commands`, typesOf(clubCommand)],
    [`nights/${night.code}/commands`, typesOf(nightCommand)],
  ]) {
    for (const sent of sample(clubBody(types), 40 + 15 * types.length)) {
      if ((await ann.request("POST", `/api/${path}`, sent)).status >= 500) failures.push([path, sent]);
    }
  }

  const watcher = await Watcher.open(ann, await ann.openTable());
  const frames = sample(fc.oneof(body, value), 600).map((frame) => JSON.stringify(frame));
  for (const frame of [...frames, ...sample(fc.uint8Array(), 30)]) watcher.socket.send(frame);
  await expect.poll(() => watcher.frames.filter((frame) => "id" in frame).length).toBe(630);
  failures.push(...watcher.frames.filter((frame) => frame.error?.code === "unavailable"));

  const object = randomUUID();
  const first = (await ann.request("POST", "/api/inworld", inworldCall({ object }))).text;
  const token = /^token\|(.*)/m.exec(first)[1];
  const digits = fc.array(fc.constantFrom("0", "0", "1", "zzzzzzzzz"), { minLength: 5, maxLength: 5 });
  for (const [index, [cursor, at, field]] of sample(fc.tuple(digits, fc.nat(), text), 200).entries()) {
    const head = inworldCall({ token, owner: object, ...(index % 5 && { object }), cursor: `${cursor.join(".")}..` });
    const who = `${object}|Cy|cy`;
    const rest = `touch|t${index}|${who}\nanswer|a${index}|${who}|home|Join\npicture|p|${object}|${object}`;
    const fields = `${head}\nparts|${object}|a=1\nhere|${object}\nmemory|1|1|1\n${rest}`.split("|");
    const sent = fields.with(at % fields.length, escaped(field)).join("|");
    const answer = await ann.request("POST", "/api/inworld", sent);
    if (answer.status >= 500 || answer.text === "unavailable") failures.push(sent);
  }

  await operator.get("/api/operator/session");
  expect(failures, server.output).toEqual([]);
  expect(server.output).not.toContain('"level"');
  expect(await ann.get("/healthz")).toMatchObject({ status: "ok" });
}

test("no input makes a server on SQLite fail", () => fuzz([]));

describe.runIf(hasPostgres)("PostgreSQL", () => {
  const postgres = usePostgres();

  test("no input makes the server fail", async () => fuzz(["--database-url", await postgres.newDatabase()]));

  test("failing writes are logged once, without their rows or the password", async () => {
    const url = await postgres.newDatabase();
    const server = await ownServer(["--database-url", url.replace("peril@", "peril:hunter2@")]);
    const [ann] = await newPlayers(server, "Ann");
    await postgres.query(url, "alter table games add constraint refuses check (false) not valid");
    for (let tries = 0; tries < 5; tries++) expect((await ann.request("POST", "/api/tables")).status).toBe(503);
    await expect.poll(() => server.output.match(/A request failed/g)).toHaveLength(1);
    expect(server.output).toContain("refuses");
    expect(server.output).not.toMatch(/hunter2|Failing row|[\w-]{32}/);
  });
});
