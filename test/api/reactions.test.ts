import { describe, expect, test } from "vitest";
import { Client, startGame } from "../support/client.ts";
import { hasPostgres, usePostgres } from "../support/postgres.ts";
import { newPlayers, ownServer, sharedServer, suiteServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

const server = sharedServer();

/** The refusal's reason, or "sent". */
async function react(client: Client, code: string, reaction: unknown = "laugh") {
  return (await client.request("POST", `/api/tables/${code}/reactions`, { reaction })).body.error?.reason ?? "sent";
}

test("a player's and a watcher's reactions reach the sockets that asked for them, and nothing is stored", async () => {
  const [ann, bob, cy] = await newPlayers(server, "Ann", "Bob", "Cy");
  const { code, seq } = await startGame([ann, bob]);
  const [hearing, released] = [await Watcher.hearingReactions(cy, code), await Watcher.open(ann, code)];
  await cy.ok("PATCH", "/api/me", { name: "Cyril" });

  expect(await released.ask({ type: "react", reaction: "skull", id: "a" })).toEqual({ type: "ok", id: "a" });
  await hearing.ask({ type: "react", reaction: "luck", text: "free text", name: "Ann" });
  expect(await react(bob, code)).toBe("sent");
  await expect
    .poll(() => hearing.reactions)
    .toEqual([
      { type: "reaction", reaction: "skull", playerId: ann.id, name: "Ann" },
      { type: "reaction", reaction: "luck", playerId: cy.id, name: "Cyril" },
      { type: "reaction", reaction: "laugh", playerId: bob.id, name: "Bob" },
    ]);

  await released.ask({ type: "ping" });
  expect(released.reactions).toEqual([]);
  expect((await ann.view(code)).seq).toBe(seq);
  expect((await ann.get(`/api/tables/${code}/events?after=${seq}`)).events).toEqual([]);
  const late = await Watcher.hearingReactions(bob, code);
  await late.ask({ type: "ping" });
  expect(late.reactions).toEqual([]);
});

test("the nameless, the banned, free text and a table with reactions off are refused both ways", async () => {
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const code = await ann.openTable();
  const hearing = await Watcher.hearingReactions(ann, code);
  async function reasons(client: Client, reaction = "laugh") {
    const socket = await Watcher.open(client, code);
    return [await react(client, code, reaction), (await socket.ask({ type: "react", reaction })).error?.reason];
  }

  expect(await reasons(new Client(server.url))).toEqual(["no_identity", "no_identity"]);
  expect(await reasons(bob, "hello")).toEqual(["bad_field", "bad_field"]);
  await ann.send(code, { type: "kick", playerId: bob.id, ban: true });
  expect(await reasons(bob)).toEqual(["banned", "banned"]);
  await ann.send(code, { type: "allow_reactions", allowed: false });
  expect(await reasons(ann)).toEqual(["reactions_off", "reactions_off"]);

  await ann.send(code, { type: "allow_reactions", allowed: true });
  await hearing.ask({ type: "react", reaction: "love" });
  expect(hearing.reactions).toMatchObject([{ reaction: "love" }]);
});

test("a waiting request gets each reaction once, and only if it asks", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const { seq, now } = await ann.view(code);
  const waiting = ann.get(`/api/tables/${code}?after=${seq}&wait=25&reactionsSince=${now}`);
  await react(ann, code, "gasp");
  const first = await waiting;
  expect(first).toMatchObject({ seq, reactions: [{ reaction: "gasp", playerId: ann.id, name: "Ann" }] });
  expect(first.now - now).toBeLessThan(20_000);

  await react(ann, code, "cheer");
  const second = await ann.get(`/api/tables/${code}?after=${seq}&wait=25&reactionsSince=${first.now}`);
  expect(second.reactions).toMatchObject([{ reaction: "cheer" }]);
  expect(await ann.view(code)).not.toHaveProperty("reactions");
});

describe("with rate limits", () => {
  const limited = suiteServer([]);
  const sentOf = (answers: string[]) => answers.filter((answer) => answer === "sent").length;

  test("a player sends five at once, by socket and request together, and can still play", async () => {
    const [ann] = await newPlayers(limited, "Ann");
    const code = await ann.openTable();
    const socket = await Watcher.hearingReactions(ann, code);
    for (let sent = 0; sent < 10; sent++) socket.socket.send(JSON.stringify({ type: "react", reaction: "love" }));
    const answers = await Promise.all(Array.from({ length: 10 }, () => react(ann, code)));
    expect(answers).toContain("too_many_reactions");
    await ann.send(code, { type: "join" });
    await expect.poll(() => socket.view.players).toHaveLength(1);
    expect(socket.reactions.length).toSatisfy((count) => count >= 5 && count < 9);
  });

  test("a crowd of watchers shares one allowance, which silences neither the players nor another table", async () => {
    const [ann, ...crowd] = await newPlayers(limited, "Ann", ...Array.from({ length: 40 }, () => "Watcher"));
    const [code, other] = [await ann.openTable(), await ann.openTable()];
    await ann.send(code, { type: "join" });
    const answers = await Promise.all(crowd.map((watcher) => react(watcher, code)));
    expect(sentOf(answers)).toSatisfy((count) => count >= 10 && count < 18);
    expect(new Set(answers)).toEqual(new Set(["sent", "too_many_table_reactions"]));
    expect(await Promise.all([react(ann, code), react(crowd[0], other)])).toEqual(["sent", "sent"]);
  });
});

describe.runIf(hasPostgres)("on servers that share PostgreSQL", () => {
  const postgres = usePostgres();

  test("a reaction reaches each server's pages once", async () => {
    const flags = ["--no-rate-limit", "--database-url", await postgres.newDatabase()];
    const servers = await Promise.all([ownServer(flags), ownServer(flags)]);
    const [ann] = await newPlayers(servers[0], "Ann of the Ø Isles");
    const code = await ann.openTable();
    const pages = await Promise.all(servers.map(({ url }) => Watcher.hearingReactions(new Client(url), code)));
    await react(ann, code, "cheer");
    await ann.send(code, { type: "join" });
    for (const page of pages) {
      await expect.poll(() => page.view.players).toHaveLength(1);
      await expect
        .poll(() => page.reactions)
        .toEqual([{ type: "reaction", reaction: "cheer", playerId: ann.id, name: "Ann of the Ø Isles" }]);
    }
  });
});
