import { signal } from "@preact/signals";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { gameOf, HOST } from "../../../../test/support/game.ts";
import { createRematch } from "./rematch.ts";

beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("sessionStorage", { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) });
});
afterEach(() => vi.unstubAllGlobals());

/** The victory of game 1 is showing, at a table where Ann is the starter. */
function victory() {
  return gameOf({ ann: 1, bob: 1 }, { rules: { pace: "brisk" } })
    .wait(3000)
    .hit();
}

/** A player's page. Its commands reach the table only in `deliver`. */
function pageOf(table, youId) {
  const view = signal(table.view);
  table.onChange = () => {
    view.value = table.view;
  };
  const sent = [];
  const send = (command) => new Promise((answer) => sent.push({ command, answer }));
  const rematch = createRematch({ view, youId: signal(youId), send });
  async function deliver() {
    for (let next = sent.shift(); next; next = sent.shift()) {
      await next.answer(table.attempt(youId, next.command) ?? null);
    }
  }
  return { ...rematch, sent, deliver };
}

function requested(table, youId) {
  const page = pageOf(table, youId);
  page.request(2);
  return page;
}

const readyIds = (table) => table.view.players.filter(({ ready }) => ready).map(({ id }) => id);

test("a tap during the victory readies up, once, when the lobby opens", async () => {
  const table = victory();
  const page = requested(table, "bob");
  expect(page.sent).toEqual([]);
  table.wait(3000).ready("ann");
  expect(page.sent).toHaveLength(1);
  await page.deliver();
  expect(readyIds(table)).toEqual(["ann", "bob"]);
  expect(page.requestedGame.value).toBe(null);
});

test("the starter's request starts the game once the others are ready", async () => {
  const table = victory();
  const page = requested(table, "ann");
  table.wait(3000);
  await page.deliver();
  expect(table.view.phase).toBe("lobby");
  table.ready("bob");
  await page.deliver();
  expect(table.view).toMatchObject({ game: 2, phase: "picking" });
  expect(page.requestedGame.value).toBe(null);
});

test.each([
  ["becoming unready", (table) => table.send("ann", { type: "ready", ready: false })],
  ["a change of rules", (table) => table.send(HOST, { type: "set_rules", rules: { lives: 2 } })],
])("%s takes the request back", async (_, change) => {
  const table = victory().wait(3000);
  const page = requested(table, "ann");
  await page.deliver();
  change(table).ready("bob");
  expect(page.sent).toEqual([]);
  expect(page.requestedGame.value).toBe(null);
});

test("a lock before the lobby opens only delays it", async () => {
  const table = victory();
  const page = requested(table, "bob");
  table.lock().wait(3000);
  expect(page.sent).toEqual([]);
  table.lock(false);
  await page.deliver();
  expect(readyIds(table)).toEqual(["bob"]);
});

test("a lock that overtakes Ready, and one that overtakes Start, only delay it", async () => {
  const table = victory().wait(3000).ready("bob");
  const page = requested(table, "ann");
  table.lock();
  await page.deliver();
  table.lock(false);
  const ready = page.sent.shift();
  await ready.answer(table.attempt("ann", ready.command) ?? null);
  expect(page.sent.map(({ command }) => command.type)).toEqual(["start"]);
  table.lock();
  await page.deliver();
  table.lock(false);
  await page.deliver();
  expect(table.view.phase).toBe("picking");
});

test("a refusal that the table does not explain gives the button back, and it works again", async () => {
  const table = victory().wait(3000);
  const page = requested(table, "bob");
  await page.sent.shift().answer({ code: "rate_limited" });
  expect([page.requestedGame.value, page.sent]).toEqual([null, []]);
  page.request(2);
  await page.deliver();
  expect(readyIds(table)).toEqual(["bob"]);
});

test("a reload keeps it, before and after the player is ready", async () => {
  const table = victory();
  requested(table, "ann").close();
  const second = pageOf(table.wait(3000), "ann");
  await second.deliver();
  second.close();
  await pageOf(table.ready("bob"), "ann").deliver();
  expect(table.view.phase).toBe("picking");
});

test("it does not start over someone whom the queue has just seated", async () => {
  const table = victory().send("cy", { type: "queue" });
  const page = requested(table, "ann");
  table.wait(3000).ready("bob");
  await page.deliver();
  expect(table.view.phase).toBe("lobby");
  table.ready("cy");
  await page.deliver();
  expect([table.view.phase, table.seated]).toEqual(["picking", ["ann", "bob", "cy"]]);
});
