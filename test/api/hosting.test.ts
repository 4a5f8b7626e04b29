import { expect, test } from "vitest";
import { Client, playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";
import { Watcher } from "../support/socket.ts";

const server = sharedServer();

test.each([
  { type: "add_bot" },
  { type: "kick", playerId: "bot-1" },
  { type: "kick", playerId: "bot-1", ban: true },
  { type: "unban", playerId: "someone" },
  { type: "set_cohost", playerId: "someone", cohost: true },
  { type: "remove_picture", playerId: "someone" },
  { type: "hide_odds", hidden: true },
  { type: "lock", locked: true },
  { type: "lock", locked: false },
  { type: "set_picks", playerId: "bot-1", numbers: [1] },
  { type: "set_rules", rules: { lives: 1 } },
  ...["game", "leaderboard", "all"].map((what) => ({ type: "reset", what })),
  ...["clean_floaters", "force_floaters", "positions"].map((what) => ({ type: "refresh", what })),
])("%j is refused to a player and to another table's owner", async (command) => {
  const [owner, player, rival] = await newPlayers(server, "Owner", "Player", "Rival");
  const [code] = [await owner.openTable(), await rival.openTable()];
  await owner.send(code, { type: "add_bot" });
  const { seq } = await player.send(code, { type: "join" });
  for (const caller of [player, rival]) {
    expect(await caller.refusal(code, command)).toBe("not_owner");
    expect((await (await Watcher.open(caller, code)).ask(command)).error.code).toBe("not_owner");
  }
  expect((await owner.view(code)).seq).toBe(seq);
  expect(await owner.refusal(code, command)).not.toBe("not_owner");
});

test("debug state and memory stats are for hosts alone, and the state holds no secret", async () => {
  const [owner, player, rival] = await newPlayers(server, "Owner", "Player", "Rival");
  await rival.openTable();
  const start = await startGame([owner, player]);
  const path = `/api/tables/${start.code}`;
  for (const caller of [player, rival]) {
    for (const part of ["debug", "memory"]) expect((await caller.request("GET", `${path}/${part}`)).status).toBe(403);
  }
  const { text, body } = await owner.request("GET", `${path}/debug`);
  const memory = await owner.get(`${path}/memory`);
  const { removedPictures: _derived, ...state } = body.state;
  expect(memory.table).toMatchObject({ stateBytes: JSON.stringify(state).length, events: start.seq });
  expect(memory.process.rss).toBeGreaterThan(memory.process.heapUsed);

  await playOut([owner, player], start);
  const { seed } = await owner.get(`${path}/games/1`);
  for (const secret of [seed, owner.token, player.token]) expect(text).not.toContain(secret);
});

test("resetting the game keeps the leaderboard, and resetting the leaderboard keeps the seats", async () => {
  const [ann, bob] = await newPlayers(server, "Ann", "Bob");
  const { code } = await playOut([ann, bob], await startGame([ann, bob]));
  const rows = async () => (await ann.get(`/api/tables/${code}/leaderboard`)).rows;
  await ann.send(code, { type: "reset", what: "game" });
  expect(await rows()).toHaveLength(2);
  await bob.send(code, { type: "join" });
  expect((await ann.send(code, { type: "reset", what: "leaderboard" })).players).toHaveLength(1);
  expect(await rows()).toEqual([]);
});

test("a player is connected until their last socket closes", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const code = await ann.openTable();
  const watcher = await Watcher.open(new Client(server.url), code);
  const [one, two] = [await Watcher.open(ann, code), await Watcher.open(ann, code)];
  await one.ask({ type: "join" });
  one.socket.close();
  await one.closed;
  await watcher.ask({ type: "sync" });
  expect(watcher.view.players[0].connected).toBe(true);
  two.socket.close();
  await expect.poll(() => watcher.view.players[0].connected).toBe(false);
});
