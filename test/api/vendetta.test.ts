import { expect, test } from "vitest";
import { findMismatch } from "../../src/records/verify/verify.ts";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";

const server = sharedServer();

test("a game of Vendetta is played through the API with a ghost's vote, and its record verifies", async () => {
  const players = await newPlayers(server, "Ann", "Bo", "Cy", "Dee");
  const [ann] = players;
  const start = await startGame(players, { rules: { mode: "vendetta", lives: 1, picking: "together" } });
  const { code } = start;
  expect(await ann.refusal(code, { type: "pick", numbers: [1, 2] })).toBe("invalid");

  const three = await playOut(players, start, (view) => view.players.some(({ out }) => out));
  const ghost = players.find(({ id }) => three.players.some((seat) => seat.id === id && seat.out));
  const voted = await ghost.send(code, { type: "haunt", targetId: three.perilId });
  expect(voted.players.find(({ id }) => id === ghost.id).vote).toBe(three.perilId);
  await playOut(players, voted);

  const record = await ann.get(`/api/tables/${code}/games/1`);
  expect(record.rolls.find(({ haunting }) => haunting)).toMatchObject({ votes: { [ghost.id]: three.perilId } });
  expect(findMismatch(record)).toBeUndefined();
  expect(await ann.get(`/api/tables/${code}/games/1/odds`)).toEqual({ points: [] });
});

test("Play now starts the mode that is asked for, and Classic if none is", async () => {
  const [ann] = await newPlayers(server, "Ann");
  const practise = async (body?: object) => {
    const { rules, game, phase, players } = await ann.ok("POST", "/api/practice", body);
    return [rules.mode, game, phase === "lobby", players.flatMap(({ character }) => character ?? [])];
  };
  const characters = ["calculating", "vengeful", "chaotic"];
  expect(await practise({ mode: "vendetta" })).toEqual(["vendetta", 1, false, characters]);
  expect(await practise({ mode: "vendetta" })).toEqual(["vendetta", 1, false, characters]);
  expect(await practise()).toEqual(["classic", 2, false, []]);
  expect((await ann.request("POST", "/api/practice", { mode: "chess" })).body.error.reason).toBe("bad_house_rule");
});
