import { expect, test } from "vitest";
import { CLASSIC_RULES, QUICK_RULES } from "../../src/game/house-rules.ts";
import { AWKWARD_NAMES, playOn, rezTable } from "../support/terminal-region.ts";

/** A dialog's buttons as they are read, from the top left. */
function inReadingOrder(buttons: string[]): string[] {
  return buttons.length <= 3 ? buttons : [...inReadingOrder(buttons.slice(3)), ...buttons.slice(0, 3)];
}

test("every Back leads up, from each category to the first dialog", async () => {
  const { terminal, owner, hostMenu } = await rezTable();
  await hostMenu();
  for (const category of ["Players", "Game", "Reset", "Security", "Troubleshooting"]) {
    await terminal.press(owner, category, "< Back");
    expect(terminal.dialogOf(owner).text).toContain("Host menu");
  }
  await terminal.press(owner, "< Back", "Join");
  expect(terminal.floaters.get(0).avatar).toBe(owner.key);
});

test("bots are added and removed, and a host starts their game", async () => {
  const { terminal, owner, hostMenu, names, view } = await rezTable();
  await hostMenu("Players", "Add a bot", "Add a bot", "Add a bot", "Remove a bot");
  const [first, second, third] = await names();
  await terminal.press(owner, second);
  expect(await names()).toEqual([first, third]);
  await hostMenu("Game");
  terminal.reportAnswer(owner, "Start");
  await terminal.next();
  expect((await view()).phase).toBe("picking");
});

test("each cut name kicks its own player", async () => {
  const { terminal, owner, hostMenu, view } = await rezTable({ names: AWKWARD_NAMES });
  await hostMenu("Players", "Kick", "More >");
  for (const seat of [9, 1, 5, 1, 3, 2, 2, 0]) {
    const { players } = await view();
    if (seat !== 9) await hostMenu("Players", "Kick");
    await terminal.press(owner, inReadingOrder(terminal.dialogOf(owner).buttons)[seat % 9]);
    expect((await view()).players.map(({ id }) => id)).toEqual(players.toSpliced(seat, 1).map(({ id }) => id));
  }
});

test("the right player is kicked though the seats have shifted since the dialog opened", async () => {
  const { terminal, owner, avatars, hostMenu, names } = await rezTable({ names: ["Ann", "Bo", "Cy"] });
  await hostMenu("Players", "Kick");
  await terminal.press(avatars[0], "Leave");
  await terminal.press(owner, "Bo");
  expect(await names()).toEqual(["Cy"]);
});

test("a namesake who has taken a leaver's place is not kicked in their stead", async () => {
  const { terminal, owner, avatars, hostMenu, names } = await rezTable({ names: ["Ann"] });
  await hostMenu("Players", "Kick");
  await terminal.press(avatars[0], "Leave");
  await terminal.touch({ ...avatars[0], key: crypto.randomUUID() });
  await terminal.press(owner, "Ann");
  expect(await names()).toEqual(["Ann"]);
  expect(terminal.toldTo(owner).at(-1)).toContain("Things have changed");
});

const NOT_FOR_A_NAME = [
  "< Back",
  "< Prev",
  "More >",
  "Roll",
  "!!llTextBox!!",
  "Client_Side_Mute",
  "Client_Side_Ignore",
];

test.each(NOT_FOR_A_NAME)("a player called %s can be kicked", async (name) => {
  const { terminal, owner, hostMenu, names } = await rezTable({ names: [name] });
  await hostMenu("Players", "Kick", "< Back", "Kick");
  const [label] = terminal.dialogOf(owner).buttons;
  expect(NOT_FOR_A_NAME).not.toContain(label);
  await terminal.press(owner, label);
  expect(await names()).toEqual([]);
});

test("a ban keeps an avatar out until it is lifted", async () => {
  const { terminal, avatars, hostMenu, names } = await rezTable({ names: ["Ann"] });
  await hostMenu("Players", "Ban", "Ann");
  await terminal.touch(avatars[0]);
  expect([await names(), terminal.toldTo(avatars[0])]).toEqual([[], [expect.stringContaining("banned")]]);
  await hostMenu("Players", "Unban", "Ann");
  await terminal.touch(avatars[0]);
  expect(await names()).toEqual(["Ann"]);
});

test("a co-host gets the menu, less the owner's own powers", async () => {
  const { terminal, avatars, hostMenu, view } = await rezTable({ names: ["Ann"] });
  const [ann] = avatars;
  await hostMenu("Players", "Add co-host", "Ann");
  await terminal.touch(ann);
  await terminal.press(ann, "Host menu", "Players");
  expect(terminal.dialogOf(ann).buttons).not.toContain("Add co-host");
  await terminal.press(ann, "< Back", "Reset");
  expect(terminal.dialogOf(ann).buttons).toEqual(["Reset game", "< Back"]);
  await hostMenu("Players", "Remove co-host", "Ann");
  expect((await view()).cohosts).toEqual([]);
});

test("Manage Picks shows the picks and replaces one player's", async () => {
  const table = await rezTable({ names: ["Ann", "Bo"], rules: { picking: "together" } });
  const { terminal, owner, avatars } = table;
  await table.start();
  await terminal.press(avatars[0], "1");
  await terminal.press(avatars[1], "2");
  await table.hostMenu("Game", "Manage Picks");
  expect(terminal.dialogOf(owner).text).toContain("Ann: 1\nBo: 2");
  await terminal.press(owner, "Ann");
  expect(terminal.dialogOf(owner).buttons).not.toContain("2");
  await terminal.press(owner, "6");
  expect(terminal.dialogOf(owner).buttons).toContain("Manage Picks");
  expect((await table.view()).players.map(({ picks }) => picks)).toEqual([[6], [2]]);
});

test("every house rule can be set", async () => {
  const { terminal, owner, hostMenu, view } = await rezTable();
  await hostMenu("Game", "House rules");
  const minutes = [2, 5, 10, 30].map((count) => [["Clock", `${count} minutes`], { turnSeconds: count * 60 }] as const);
  for (const [labels, rules] of [
    [["Quick"], QUICK_RULES],
    [["Pace", "Classic pace"], { pace: "classic" }],
    [["Picking", "In turn"], { picking: "turns" }],
    [["Time-out", "Eliminate"], { onTimeout: "eliminate" }],
    [["Lives", "1 life"], { lives: 1 }],
    [["Lives", "2 lives"], { lives: 2 }],
    [["Lives", "3 lives"], { lives: 3 }],
    [["Pace", "Brisk pace"], { pace: "brisk" }],
    [["Picking", "All at once"], { picking: "together" }],
    [["Time-out", "Autoplay"], { onTimeout: "autoplay" }],
    [["Clock", "No clock"], { turnSeconds: 0 }],
    [["Clock", "30 seconds"], { turnSeconds: 30 }],
    [["Clock", "1 minute"], { turnSeconds: 60 }],
    ...minutes,
    [["Classic"], CLASSIC_RULES],
  ] as const) {
    await terminal.press(owner, ...labels);
    expect((await view()).rules).toMatchObject(rules);
  }
});

test.each([
  ["Reset game", 0, 2],
  ["Reset leaderboard", 2, 0],
  ["Reset both", 0, 0],
])("%s asks first", async (label, seats, rows) => {
  const table = await rezTable({ names: ["Ann", "Bo"], rules: { lives: 1, pace: "instant" } });
  const left = async () => [
    (await table.names()).length,
    (await table.host.get(`/api/tables/${table.code}/leaderboard`)).rows.length,
  ];
  await table.start();
  await playOn(table);
  await table.hostMenu("Reset", label, "< Back", label);
  expect(await left()).toEqual([2, 2]);
  await table.terminal.press(table.owner, "Yes, reset");
  expect(await left()).toEqual([seats, rows]);
});

test("a lock stops a player's move, and unlocking asks for it again", async () => {
  const { terminal, avatars, hostMenu, start, view } = await rezTable({
    names: ["Ann", "Bo"],
    rules: { picking: "together" },
  });
  await start();
  await hostMenu("Security", "Lock");
  await terminal.press(avatars[0], "1");
  expect(terminal.toldTo(avatars[0])).toEqual([expect.stringContaining("locked")]);
  await hostMenu("Security", "Unlock");
  await terminal.press(avatars[0], "2");
  expect((await view()).players[0].picks).toEqual([2]);
});

test.each([
  ["Clean up floaters", "sweep"],
  ["Force floaters", "sweep"],
  ["Reset positions", "layout"],
])("%s orders a %s, and the floaters are there afterwards", async (label, verb) => {
  const { terminal, hostMenu } = await rezTable({ names: ["Ann"], bots: 1 });
  await hostMenu("Troubleshooting", label);
  expect(terminal.fieldsOf(verb)).toHaveLength(1);
  expect(terminal.floaters.size).toBe(2);
});

test("the test dialog, debug state and memory stats change nothing", async () => {
  const { terminal, owner, hostMenu, view, code, start } = await rezTable({ names: AWKWARD_NAMES });
  await start();
  while ((await view()).status.until) await terminal.next();
  const { seq } = await view();
  await hostMenu("Troubleshooting", "Test dialog", "More >", "12", "Pick for me", "Debug state");
  const debug = terminal.toldTo(owner).at(-1);
  expect(debug).toContain(`Table ${code}, event ${seq}`);
  expect(debug.match(/: lives 3/g)).toHaveLength(10);
  expect(debug).toContain("Object: protocol 1, 0 parts");
  await terminal.press(owner, "Memory stats");
  expect(terminal.toldTo(owner).at(-1)).toMatch(
    /table script: 30.0 KB\n.*layout script: 10.0 KB\n.*floater script: 5.0/,
  );
  expect((await view()).seq).toBe(seq);
});
