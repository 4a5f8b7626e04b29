import { expect, test } from "vitest";
import type { Dialog } from "../support/terminal.ts";
import { rezTable } from "../support/terminal-region.ts";

const numbersOn = ({ buttons }: Dialog) =>
  buttons
    .map(Number)
    .filter(Boolean)
    .sort((a, b) => a - b);

/** Ann and Bo pick at once, `4 - lives` numbers each. */
async function picking(lives: 1 | 2 | 3, others = 0) {
  const names = ["Ann", "Bo", ...Array.from({ length: others }, (_, index) => `Other ${index}`)];
  const table = await rezTable({ names, rules: { lives, picking: "together" } });
  await table.start();
  const [ann, bo] = table.avatars;
  return { ...table, ann, bo, picksOf: async (seat: number) => (await table.view()).players[seat].picks };
}

test("the pages of a d30 hold each free number once, and wrap round", async () => {
  const { terminal, ann, bo } = await picking(3, 5);
  await terminal.press(bo, "4");
  await terminal.touch(ann);
  const pages = [];
  for (let page = 0; page < 5; page++) {
    pages.push(numbersOn(terminal.dialogOf(ann)));
    await terminal.press(ann, "More >");
  }
  expect(pages.slice(0, 4).flat()).toEqual(Array.from({ length: 30 }, (_, n) => n + 1).filter((n) => n !== 4));
  expect(pages[4]).toEqual(pages[0]);
  await terminal.press(ann, "< Prev", "< Prev");
  expect(numbersOn(terminal.dialogOf(ann))).toEqual([25, 26, 27, 28, 29, 30]);
});

test("the numbers read from the top left, though a viewer fills from the bottom", async () => {
  const { terminal, ann } = await picking(3, 1);
  expect(terminal.dialogOf(ann).buttons.join()).toBe("< Prev,Pick for me,More >,7,8,Menu,4,5,6,1,2,3");
});

test("Undo takes back the last number, and nothing is picked until the last one", async () => {
  const { terminal, ann, picksOf } = await picking(1);
  await terminal.press(ann, "2", "5");
  expect(terminal.dialogOf(ann).text).toContain("So far: 2 and 5.");
  expect(numbersOn(terminal.dialogOf(ann))).toEqual([1, 3, 4, 6]);
  await terminal.press(ann, "Undo", "6");
  expect(await picksOf(0)).toEqual([]);
  await terminal.press(ann, "5");
  expect(await picksOf(0)).toEqual([2, 6, 5]);
  expect(terminal.dialogs.has(ann.key)).toBe(false);
});

test("Pick for me keeps what was chosen and adds only free numbers", async () => {
  const { terminal, ann, bo, picksOf } = await picking(1);
  await terminal.press(bo, "1", "2", "3");
  await terminal.press(ann, "5", "Pick for me");
  const [first, ...rest] = await picksOf(0);
  expect([first, rest.sort()]).toEqual([5, [4, 6]]);
});

test("whoever loses a race is told so, alone, and picks again", async () => {
  const { terminal, ann, bo, picksOf } = await picking(3);
  terminal.reportAnswer(bo, "3");
  await terminal.press(ann, "3");
  expect([terminal.toldTo(ann), terminal.toldTo(bo)]).toEqual([["Bo got 3 first."], []]);
  expect(numbersOn(terminal.dialogOf(ann))).toEqual([1, 2, 4, 5, 6]);
  await terminal.press(ann, "4");
  expect([await picksOf(0), await picksOf(1)]).toEqual([[4], [3]]);
});

test("losing a number chosen earlier is explained, and the other choices stay", async () => {
  const { terminal, ann, bo, picksOf } = await picking(2);
  await terminal.press(ann, "3");
  await terminal.press(bo, "3", "4");
  await terminal.press(ann, "5");
  expect(terminal.dialogOf(ann).text).toMatch(/\nBo got 3 first\. So far: 5\.$/);
  await terminal.press(ann, "6");
  expect(await picksOf(0)).toEqual([5, 6]);
});

test("30, 21 and 13 on a d30 take six clicks", async () => {
  const { terminal, ann, picksOf } = await picking(1, 5);
  await terminal.press(ann, "< Prev", "30", "< Prev", "21", "< Prev", "13");
  expect(await picksOf(0)).toEqual([30, 21, 13]);
});

test("no button moves when a number is chosen or taken", async () => {
  const { terminal, ann, bo } = await picking(1, 1);
  const lines = terminal.dialogOf(ann).text.split("\n").length;
  await terminal.press(bo, "1", "4", "8");
  await terminal.press(ann, "2");
  const { buttons, text } = terminal.dialogOf(ann);
  expect(buttons.join()).toBe("< Prev,Pick for me,More >,7,(8 taken),Undo,(4 taken),5,6,(1 taken),✓ 2,3");
  expect(text.split("\n")).toHaveLength(lines);
});

test("pressing a held number says who has it, and pressing a chosen one puts it back", async () => {
  const { terminal, ann, bo, picksOf } = await picking(1, 1);
  await terminal.press(bo, "1", "4", "8");
  await terminal.press(ann, "2", "3", "(4 taken)");
  expect(terminal.dialogOf(ann).text).toContain("Bo got 4 first. So far: 2 and 3.");
  await terminal.press(ann, "✓ 2", "5", "6");
  expect(await picksOf(0)).toEqual([3, 5, 6]);
});

test("the first page shown has a free number, and an open dialog keeps its page", async () => {
  const { terminal, ann, bo, avatars } = await picking(1, 5);
  await terminal.press(bo, "1", "2", "3");
  await terminal.press(avatars[2], "4", "5", "6");
  await terminal.press(avatars[3], "7", "8", "More >", "9");
  await terminal.press(ann, "More >");
  await terminal.touch(avatars[4]);
  for (const who of [ann, avatars[4]]) expect(numbersOn(terminal.dialogOf(who))).toEqual([10, 11, 12, 13, 14, 15, 16]);
});
