import { expect, test } from "vitest";
import { avatar } from "../support/terminal.ts";
import { rezTable } from "../support/terminal-region.ts";

async function guardedTable(setup = {}) {
  const table = await rezTable(setup);
  await table.hostMenu("Security", "Require approval");
  return table;
}

test("a newcomer is told to wait, the host alone reads their name, and one press lets them in", async () => {
  const { terminal, owner, names } = await guardedTable();
  const [ann, troll] = [avatar("Ann"), avatar("Rude Words")];
  await terminal.touch(ann, troll);
  expect(terminal.toldTo(ann).at(-1)).toContain("waiting for a host");
  expect(terminal.dialogOf(ann).text).toContain("waiting for a host");
  expect(terminal.dialogOf(owner).text).toContain("Ann asks to join");

  await terminal.press(owner, "Let in");
  expect([await names(), terminal.toldTo(ann).at(-1)]).toEqual([["Ann"], "The host has let you in."]);
  expect(terminal.dialogOf(owner).text).toContain("Rude Words asks to join");
  await terminal.press(owner, "Turn away");
  expect(terminal.toldTo(troll).at(-1)).toContain("did not let you in");
  const shownToOthers = terminal.executed.filter(({ order }) => order[1] !== owner.key);
  expect(JSON.stringify(shownToOthers)).not.toContain("Rude");
});

test("a late Let in does not reach the next in line", async () => {
  const { terminal, owner, names } = await guardedTable();
  const [ann, bo] = [avatar("Ann"), avatar("Bo")];
  await terminal.touch(ann, bo);
  const aboutAnn = terminal.dialogOf(owner);
  await terminal.press(ann, "Leave queue");
  terminal.reportAnswer(owner, "Let in", aboutAnn);
  await terminal.settle();
  expect(await names()).toEqual([]);
  expect(terminal.dialogOf(owner).text).toContain("Bo asks to join");
});

test("a host who is playing keeps their dialog, and finds the newcomer in the menu", async () => {
  const { terminal, owner, command, view } = await guardedTable({ bots: 1 });
  for (const type of ["join", "start"]) await command({ type });
  await terminal.touch(avatar("Ann"));
  expect(terminal.toldTo(owner).at(-1)).toContain("A newcomer is waiting");
  await terminal.touch(owner);
  if (terminal.dialogOf(owner).buttons.includes("Menu")) await terminal.press(owner, "Menu");
  await terminal.press(owner, "Newcomers", "Let in");
  expect((await view()).queue).toEqual([{ id: expect.any(String), name: "Ann" }]);
});

test("someone who left a game is banned and hidden, whatever they call themselves next", async () => {
  const { terminal, avatars, hostMenu, command, view } = await rezTable({ names: ["Rude", "Bo", "Cy"] });
  for (const who of avatars) await terminal.press(who, "Ready");
  const { players } = await command({ type: "start" });
  await command({ type: "kick", playerId: players[0].id });
  await hostMenu("Players", "Ban and hide", "Rude");
  terminal.executed.length = 0;
  await command({ type: "refresh", what: "force_floaters" });
  await terminal.touch({ ...avatars[0], displayName: "Ruder" });
  expect((await view()).players[0].name).toBe("Hidden player");
  expect(terminal.fieldsOf("text").length).toBeGreaterThan(0);
  expect(JSON.stringify(terminal.executed)).not.toContain("Rude");
});
