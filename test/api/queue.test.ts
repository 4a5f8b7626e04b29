import { expect, test } from "vitest";
import { playOut, startGame } from "../support/client.ts";
import { newPlayers, sharedServer } from "../support/shared-server.ts";

test("a watcher queues over plain HTTP, has the table among their own, and is seated before the rematch", async () => {
  const [ann, bob, cy] = await newPlayers(sharedServer(), "Ann", "Bob", "Cy");
  const { code } = await startGame([ann, bob], { rules: { lives: 1 } });
  await cy.send(code, { type: "queue" });
  await cy.ok("PATCH", "/api/me", { name: "Cyril" });
  expect((await cy.get("/api/me")).tables).toMatchObject([{ code }]);
  const view = await ann.view(code);
  expect(view.queue).toEqual([{ id: cy.id, name: "Cyril" }]);

  const lobby = await playOut([ann, bob], view);
  expect([lobby.players.map(({ name }) => name), lobby.queue]).toEqual([["Ann", "Bob", "Cyril"], []]);
  expect((await cy.get(`/api/tables/${code}/games/1`)).placings).toEqual(lobby.lastGame.placings);
});

test("a host renames the table wherever it is listed, and the name is checked", async () => {
  const [ann, bob] = await newPlayers(sharedServer(), "Ann", "Bob");
  const { code } = await startGame([ann, bob]);
  const rename = (client, name) => client.refusal(code, { type: "rename_table", name });
  expect(await rename(bob, "Mine")).toBe("not_owner");
  for (const name of [" \u200b", "x".repeat(65), 7, undefined]) expect(await rename(ann, name)).toBe("invalid");
  await rename(ann, " The\u0000 Crypt ");
  expect((await bob.view(code)).name).toBe("The Crypt");
  expect((await bob.get("/api/me")).tables).toMatchObject([{ code, name: "The Crypt" }]);
});
