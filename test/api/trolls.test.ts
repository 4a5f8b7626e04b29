import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Client, playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();
const PICTURE = readFileSync(new URL("pictures/small.png", import.meta.url));
const PUBLIC = ["", "/events", "/games", "/games/1", "/leaderboard", "/leaderboard/export", "/debug"];

async function everythingAt(owner: Client, code: string, parts = PUBLIC) {
  const answers = await Promise.all(parts.map((part) => owner.request("GET", `/api/tables/${code}${part}`)));
  expect(answers.map(({ status }) => status)).toEqual(parts.map(() => 200));
  return answers.map(({ text }) => text).join("\n");
}

test("a hiding ban reaches every answer about the table, and outlasts a rename", async () => {
  const [owner, troll] = await newPlayers(server, "Owner", "Rude Words");
  const { picture } = await troll.ok("PUT", "/api/me/picture", PICTURE);
  const { code } = await playOut([owner, troll], await startGame([owner, troll], { rules: { lives: 1 } }));
  await troll.send(code, { type: "leave" });
  expect(await everythingAt(owner, code)).toContain(picture);

  await owner.send(code, { type: "kick", playerId: troll.id, ban: true, hide: true });
  await troll.ok("PATCH", "/api/me", { name: "Ruder Words" });
  const reaction = await troll.request("POST", `/api/tables/${code}/reactions`, { reaction: "skull" });
  expect(reaction.body.error.reason).toBe("banned");
  const shown = await everythingAt(owner, code);
  expect(shown).not.toContain(picture);
  expect(shown).not.toContain("Rude");
  const { rows } = await owner.get(`/api/tables/${code}/leaderboard`);
  expect(rows.map(({ name }) => name).sort()).toEqual(["Hidden player", "Owner"]);

  await owner.send(code, { type: "unban", playerId: troll.id });
  expect(await everythingAt(owner, code, ["/leaderboard"])).toContain("Ruder Words");
  expect(await everythingAt(owner, code, ["/events", "/games/1"])).not.toContain("Rude");
});

test("only hosts learn who waits to be let in, whatever a stranger sends", async () => {
  const [owner, stranger, watcher] = await newPlayers(server, "Owner", "Rude Words", "Rude Watcher");
  const code = await owner.openTable();
  const path = `/api/tables/${code}`;
  await owner.send(code, { type: "require_approval", required: true });
  expect((await stranger.send(code, { type: "join" })).queue).toEqual([
    { id: stranger.id, name: "Newcomer", pending: true },
  ]);
  await stranger.ok("PATCH", "/api/me", { name: "Ruder Words" });
  for (const sender of [stranger, watcher]) await sender.ok("POST", `${path}/reactions`, { reaction: "skull" });
  const { reactions } = await owner.get(`${path}?reactionsSince=0&after=999&wait=1`);
  expect(reactions.map(({ name }) => name)).toEqual(["Newcomer", "Newcomer"]);
  expect(await everythingAt(owner, code, ["", "/events", "/debug"])).not.toContain("Rude");

  expect((await stranger.request("GET", `${path}/newcomers`)).body.error.reason).toBe("hosts_only");
  expect(await stranger.refusal(code, { type: "admit", playerId: stranger.id })).toBe("not_owner");
  const { newcomers } = await owner.get(`${path}/newcomers`);
  expect(newcomers).toEqual([{ id: stranger.id, name: "Ruder Words", picture: null }]);
  const view = await owner.send(code, { type: "require_approval", required: false });
  expect(view.players).toMatchObject([{ id: stranger.id, name: "Ruder Words" }]);
});

test("the debug state still lists the pictures that were taken down", async () => {
  const [owner, troll] = await newPlayers(server, "Owner", "Troll");
  const { picture } = await troll.ok("PUT", "/api/me/picture", PICTURE);
  const code = await owner.openTable();
  await owner.send(code, { type: "remove_picture", playerId: troll.id });
  expect((await owner.get(`/api/tables/${code}/debug`)).state.removedPictures).toEqual([picture]);
});
