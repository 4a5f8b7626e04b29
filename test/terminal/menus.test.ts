import { expect, test } from "vitest";
import { avatar } from "../support/terminal.ts";
import { AWKWARD_NAMES, rezFurniture, rezTable } from "../support/terminal-region.ts";

test("each host menu asks a question and explains every choice, uncut", async () => {
  const { terminal, owner, avatars, hostMenu, command, idOf } = await rezTable({ names: ["Ann", "Bo", "Cy"], bots: 1 });
  await command({ type: "kick", playerId: await idOf(avatars[2]), ban: true });
  await command({ type: "set_cohost", playerId: await idOf(avatars[1]), cohost: true });
  terminal.report("picture", avatars[0], "0f0f0f0f-1111-4222-8333-444444444444");
  for (const [path, choices] of [
    [[], 7],
    [["Players"], 9],
    [["Game"], 3],
    [["Reset"], 3],
    [["Troubleshooting"], 6],
  ] as const) {
    await hostMenu(...path);
    const { text, buttons } = terminal.dialogOf(owner);
    expect(text).toMatch(/^.*\?\n[^…]+$/);
    expect(buttons.filter((label) => !text.includes(`\n${label}: `))).toEqual(["< Back"]);
    expect(buttons).toHaveLength(choices + 1);
  }
});

test("an empty table offers nothing that leads to a refusal or an empty list", async () => {
  const { terminal, owner, hostMenu } = await rezTable();
  await terminal.touch(owner);
  expect(terminal.dialogOf(owner).buttons).toEqual(["Join", "Host menu", "Erase me"]);
  await hostMenu("Players");
  expect(terminal.dialogOf(owner).buttons).toEqual(["Add a bot", "< Back"]);
  await hostMenu("Game");
  expect(terminal.dialogOf(owner)).toMatchObject({
    text: expect.stringContaining("A game needs two players to start."),
    buttons: ["Hide odds", "Language", "< Back", "House rules"],
  });
});

test("a game under way offers no Start, house rules or bot, and a watcher can close their menu", async () => {
  const { terminal, owner, hostMenu, start } = await rezTable({ names: ["Ann", "Bo"] });
  await start();
  await hostMenu("Game");
  expect(terminal.dialogOf(owner).buttons).toEqual(["Hide odds", "Language", "< Back"]);
  expect(terminal.dialogOf(owner).text).toContain("Start and House rules return when it ends");
  await hostMenu("Players");
  expect(terminal.dialogOf(owner).buttons).not.toContain("Add a bot");
  const late = avatar("Late");
  await terminal.touch(late);
  await terminal.press(late, "Close");
  expect([terminal.dialogs.has(late.key), terminal.toldTo(late).length]).toEqual([false, 1]);
});

test("Start is offered once it would work, and until then the text says why not", async () => {
  const { terminal, avatars } = await rezTable({ names: ["Ann", "Bo"] });
  const [ann, bo] = avatars;
  await terminal.touch(ann);
  expect(terminal.dialogOf(ann).buttons).not.toContain("Start");
  expect(terminal.dialogOf(ann).text).toContain("Waiting for Bo to be ready before the game can start.");
  await terminal.press(bo, "Ready");
  expect(terminal.dialogOf(ann).text).toContain("Start the game?");
  await terminal.touch(bo);
  expect(terminal.dialogOf(bo).text).toContain("Ann starts the game.");
});

test("a lone player whom a bot has joined is offered Start after Ready", async () => {
  const { terminal, avatars, view } = await rezTable({ names: ["Ann"], bots: 1 });
  await terminal.press(avatars[0], "Ready", "Start");
  expect((await view()).phase).toBe("picking");
});

test("the host's menu stays open through one action after another", async () => {
  const { terminal, owner, hostMenu, view } = await rezTable({ names: ["Ann"], bots: 2 });
  await hostMenu("Players", "Kick", "Ann", "< Back", "Security", "Lock", "Unlock", "< Back");
  await terminal.press(owner, "Troubleshooting", "Force floaters", "Debug state", "< Back", "Open in browser");
  await terminal.press(owner, "Game", "Hide odds", "Start", "< Back", "Reset", "Reset game", "Yes, reset");
  expect(terminal.dialogOf(owner).text).toContain("Host menu");
  expect(await view()).toMatchObject({ game: 2, players: [], locked: false, oddsHidden: true });
});

test("a host who plays gets their numbers after Start", async () => {
  const { terminal, owner } = await rezTable({ bots: 1, rules: { picking: "together" } });
  await terminal.touch(owner);
  await terminal.press(owner, "Join", "Host menu", "Game", "Start");
  expect(terminal.dialogOf(owner).buttons).toContain("Pick for me");
});

test("a list of people pages both ways", async () => {
  const { terminal, owner, hostMenu } = await rezTable({ bots: 10 });
  await hostMenu("Players", "Remove a bot");
  const first = terminal.dialogOf(owner).buttons;
  for (const turn of ["< Prev", "More >"]) {
    await terminal.press(owner, turn);
    expect(terminal.dialogOf(owner).buttons).toEqual(["< Prev", "< Back", "More >", "Ember"]);
    await terminal.press(owner, turn);
    expect(terminal.dialogOf(owner).buttons).toEqual(first);
  }
});

test("the home menu lists ten long names to the last", async () => {
  const { terminal, avatars } = await rezTable({ names: AWKWARD_NAMES });
  await terminal.touch(avatars[9]);
  expect(terminal.dialogOf(avatars[9]).text.match(/ ♥3$/gm)).toHaveLength(10);
});

test("only at furniture can an avatar change between the board and dialogs", async () => {
  const { server, terminal, avatars, command, view } = await rezFurniture({
    names: ["Ann", "Bo"],
    rules: { picking: "together" },
  });
  const [ann, bo] = avatars;
  await terminal.touch(ann, bo);
  for (const who of avatars) await terminal.press(who, "Ready");
  await command({ type: "start" });
  await terminal.touch(ann);
  await terminal.press(ann, "Use dialogs", "3");
  expect((await view()).players[0].picks).toEqual([3]);
  await terminal.touch(ann, bo);
  expect(terminal.dialogOf(bo).buttons).toContain("Use dialogs");
  await terminal.press(ann, "Use board");
  expect(terminal.dialogOf(ann).buttons).toContain("Use dialogs");

  const bare = await rezTable({ server, names: ["Ann"] });
  expect(bare.terminal.dialogOf(bare.avatars[0]).buttons).not.toContain("Use dialogs");
});
