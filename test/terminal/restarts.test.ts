import { expect, test } from "vitest";
import { avatar, type Delivery, ROOT, type Terminal } from "../support/terminal.ts";
import { codeOf, PARTS, playOn, rezTable } from "../support/terminal-region.ts";

/** The objects call in turn, each when it is due. */
async function runTogether(seconds: number, ...terminals: Terminal[]) {
  const until = Date.now() + seconds * 1000;
  while (Date.now() < until) await terminals.toSorted((a, b) => a.dueAt - b.dueAt)[0].next();
}

/** One game is on the leaderboard, and a second is under way. */
async function secondGame() {
  const table = await rezTable({ parts: PARTS, names: ["Ann", "Bo"], rules: { lives: 1, pace: "instant" } });
  await table.start();
  await playOn(table);
  await table.start();
  return table;
}

test("a new run of the script resets the game and keeps the leaderboard", async () => {
  const { terminal, view, code } = await secondGame();
  terminal.restartScript();
  terminal.texts.clear();
  await terminal.settle();
  expect(await view()).toMatchObject({ phase: "lobby", players: [] });
  expect(codeOf(terminal)).toBe(code);
  expect(terminal.texts.get(PARTS.leaderboard)).toMatch(/1W 0L\n.*0W 1L/);
});

test("a touch survives the loss of a new run's first reply", async () => {
  const { terminal, names } = await rezTable();
  terminal.restartScript();
  const deliveries: Delivery[] = ["reply lost"];
  terminal.delivery = () => deliveries.shift() ?? "delivered";
  await terminal.touch(avatar("Ann"));
  expect(await names()).toEqual(["Ann"]);
  expect(terminal.said).toEqual([expect.stringMatching(/^Ann /)]);
});

test("a server restart resumes the game, with the dialogs that were open and an answer in flight", async () => {
  const table = await rezTable({ names: ["Ann", "Bo"], rules: { picking: "together", lives: 2 } });
  const { server, terminal, avatars, view } = table;
  await table.start();
  await terminal.press(avatars[0], "1");
  await terminal.press(avatars[1], "3");
  terminal.reportAnswer(avatars[0], "2");
  terminal.delivery = () => "reply lost";
  await terminal.next();
  await server.restart(60_000);
  terminal.delivery = () => "delivered";
  await terminal.press(avatars[1], "4");
  expect((await view()).players.map(({ picks }) => picks.join())).toEqual(["1,2", "3,4"]);
  expect(terminal.said.filter((text) => text.includes("picks"))).toEqual(["Ann picks 1 and 2.", "Bo picks 3 and 4."]);
  expect(terminal.toldTo(avatars[0])).toEqual([]);
  expect(terminal.texts.get(ROOT)).toContain("Ann");
  await playOn(table);
  expect(terminal.said.at(-1)).toContain("wins");
});

test("a re-rezzed object waits out the old one, then takes over with the game reset", async () => {
  const { terminal, names, view } = await secondGame();
  const again = terminal.rezzedAgain();
  again.reportTouch(avatar("Cy"));
  await runTogether(10, again);
  expect(again.texts.get(ROOT)).toContain("looking for its table");
  expect((await view()).phase).toBe("picking");
  await runTogether(30, again);
  expect([again.token, await names()]).toEqual([terminal.token, ["Cy"]]);
  expect(again.texts.get(PARTS.leaderboard)).toContain("1W 0L");
});

test("a copy gets a table of its own, and the original plays on", async () => {
  const { terminal, view, code } = await secondGame();
  const copy = terminal.rezzedAgain();
  await runTogether(10, terminal, copy);
  expect([undefined, code]).not.toContain(codeOf(copy));
  expect(copy.token).not.toBe(terminal.token);
  expect(copy.texts.get(PARTS.leaderboard)).toContain("No games yet");
  expect(await view()).toMatchObject({ game: 2, phase: "picking" });
});

test("an idle original, slow to call, is not mistaken for gone", async () => {
  const { terminal, code } = await rezTable();
  await runTogether(40, terminal);
  const copy = terminal.rezzedAgain();
  await runTogether(30, terminal, copy);
  expect(codeOf(terminal)).toBe(code);
  expect(copy.token).not.toBe(terminal.token);
});

test("an object with a new owner gets a table of its own", async () => {
  const { terminal, view, host, code } = await secondGame();
  const sold = Object.assign(terminal.rezzedAgain(), { owner: avatar("Buyer") });
  await sold.settle();
  expect((await host.view(codeOf(sold))).name).toBe("Buyer's table");
  expect(await view()).toMatchObject({ code, phase: "picking" });
});

test("two claimants never share a table, nor does the old object if it comes back", async () => {
  const { terminal } = await rezTable();
  const { token } = terminal;
  const claimants = [terminal.rezzedAgain(), terminal.rezzedAgain()];
  await runTogether(45, ...claimants);
  await runTogether(30, terminal, ...claimants);
  const tokens = [terminal, ...claimants].map((object) => object.token);
  expect(new Set(tokens).size).toBe(3);
  expect(tokens.slice(1)).toContain(token);
  for (const object of [terminal, ...claimants]) expect(object.texts.get(ROOT)).toContain("Touch to join");
});
