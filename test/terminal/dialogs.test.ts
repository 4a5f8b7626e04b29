import { expect, test } from "vitest";
import { avatar } from "../support/terminal.ts";
import { followLink, playOn, rezTable } from "../support/terminal-region.ts";

const OUT_OF_DATE = expect.stringContaining("out of date");

async function pair(rules = {}) {
  const table = await rezTable({ names: ["Ann", "Bo"], rules: { picking: "together", ...rules } });
  return { ...table, ann: table.avatars[0], bo: table.avatars[1] };
}

test("avatars get ready, start and leave with no browser", async () => {
  const { terminal, ann, bo, view } = await pair();
  expect(terminal.dialogOf(bo).buttons).not.toContain("Start");
  await terminal.press(bo, "Ready");
  expect(terminal.dialogOf(ann).text).toContain("Everyone is ready.");
  await terminal.press(ann, "Start");
  await terminal.press(bo, "Menu", "Leave");
  expect((await view()).phase).toBe("picking");
  await terminal.press(bo, "Yes, leave");
  expect(terminal.said.at(-1)).toBe("Ann wins by default!");
});

test("a touch brings back a lost pick or roll dialog", async () => {
  const table = await pair();
  const { terminal, ann, avatars } = table;
  await table.start();
  const lost = terminal.dialogOf(ann);
  terminal.dialogs.clear();
  await terminal.touch(...avatars);
  expect(terminal.dialogOf(ann)).toEqual(lost);

  const roller = () => avatars.find(({ key }) => terminal.dialogs.get(key)?.buttons.includes("Roll"));
  await playOn(table, roller);
  const who = roller();
  terminal.dialogs.clear();
  await terminal.touch(who);
  await terminal.press(who, "Roll");
  expect((await table.view()).lastRoll.perilId).toBe(await table.idOf(who));
});

test("last round's dialog does nothing", async () => {
  const table = await pair();
  const { terminal, ann, view } = table;
  await table.start();
  const old = terminal.dialogOf(ann);
  await playOn(table, async () => (await view()).round === 2);
  terminal.reportAnswer(ann, "Pick for me", old);
  await terminal.settle();
  expect((await view()).players[0].picks).toEqual([]);
  expect(terminal.toldTo(ann)).toEqual([OUT_OF_DATE]);
});

test("no avatar can answer another's dialog", async () => {
  const { terminal, ann, bo, view, start } = await pair();
  await start();
  terminal.reportAnswer(bo, "1", terminal.dialogOf(ann));
  await terminal.settle();
  expect((await view()).players.flatMap(({ picks }) => picks)).toEqual([]);
  expect([terminal.toldTo(ann), terminal.toldTo(bo)]).toEqual([[], [OUT_OF_DATE]]);
});

test("a host's ticket is no use to anyone else, nor to a former co-host", async () => {
  const { terminal, owner, ann, bo, view, hostMenu, command, idOf } = await pair();
  expect(terminal.dialogOf(ann).buttons).not.toContain("Host menu");
  await hostMenu("Security");
  terminal.reportAnswer(ann, "Lock", terminal.dialogOf(owner));
  await command({ type: "set_cohost", playerId: await idOf(bo), cohost: true });
  await terminal.touch(bo);
  await terminal.press(bo, "Host menu", "Security");
  await command({ type: "set_cohost", playerId: await idOf(bo), cohost: false });
  await terminal.press(bo, "Lock");
  expect((await view()).locked).toBe(false);
  expect([terminal.toldTo(ann), terminal.toldTo(bo)]).toEqual([[OUT_OF_DATE], [OUT_OF_DATE]]);
});

test("a refusal goes only to the avatar concerned", async () => {
  const { terminal, ann, bo, start } = await pair();
  await terminal.press(bo, "Ready");
  const withStart = terminal.dialogOf(ann);
  await terminal.touch(bo);
  await terminal.press(bo, "Not ready");
  terminal.reportAnswer(ann, "Start", withStart);
  await terminal.settle();
  await start();
  const late = avatar("Late");
  await terminal.touch(late);
  expect([ann, bo, late].map((who) => terminal.toldTo(who))).toEqual([
    ["Waiting for Bo to be ready."],
    [],
    [expect.stringContaining("A game is under way")],
  ]);
  expect(terminal.said.join()).not.toMatch(/Waiting for|under way/);
});

test("turn-clock warnings go only to the avatar who is awaited", async () => {
  const { terminal, ann, bo, start, view } = await pair({ turnSeconds: 30 });
  await start();
  await terminal.press(ann, "1");
  while (!(await view()).lastGame) await terminal.next();
  expect(terminal.toldTo(bo).map((text) => /\d+ seconds/.exec(text)[0])).toEqual(["14 seconds", "2 seconds"]);
  expect(terminal.toldTo(ann)).toEqual([]);
  expect(terminal.said.join()).not.toContain("seconds left");
});

test("a link opens the avatar's own seat in a browser, once", async () => {
  const { server, terminal, code, bo, idOf } = await pair();
  await terminal.press(bo, "Open in browser");
  const [message] = terminal.toldTo(bo);
  expect(message).toContain(`${server.url}/claim#`);
  const browser = await followLink(server, message);
  expect(browser.id).toBe(await idOf(bo));
  await browser.send(code, { type: "ready", ready: true });
  await terminal.settle();
  expect(terminal.said.at(-1)).toBe("Bo is ready.");
  await expect(followLink(server, message)).rejects.toThrow("already been used");
});
