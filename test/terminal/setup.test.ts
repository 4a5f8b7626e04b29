import { expect, test } from "vitest";
import { PART_COUNT } from "../../src/inworld/furniture/index.ts";
import { avatar } from "../support/terminal.ts";
import { ATLAS, PARTS, rezFurniture, rezTable } from "../support/terminal-region.ts";

const countOf = (terminal, verb: string) => terminal.fieldsOf(verb).length;

test("the furniture is shaped once, and again when the notecard moves a board or a host asks", async () => {
  const { terminal, command } = await rezFurniture();
  const once = countOf(terminal, "prim");
  expect(once).toBeGreaterThanOrEqual(PART_COUNT);
  expect(await terminal.next()).toEqual([]);
  terminal.config = ["leaderboard_offset=<5, 3, 3>"];
  await terminal.settle();
  await command({ type: "refresh", what: "positions" });
  await terminal.settle();
  expect(countOf(terminal, "prim")).toBe(3 * once);
});

test("a table that lacks parts is told how many it needs, and plays with dialogs meanwhile", async () => {
  const { terminal } = await rezFurniture({ partCount: 0 });
  const ann = avatar("Ann");
  await terminal.touch(ann);
  expect(terminal.fieldsOf("parts")).toEqual([[String(PART_COUNT)]]);
  expect([countOf(terminal, "prim"), terminal.dialogOf(ann).buttons]).toEqual([0, expect.arrayContaining(["Ready"])]);
});

test("the owner is told once which textures are missing, and a key in the notecard stands in", async () => {
  const { terminal, owner } = await rezFurniture({ textures: ["atlas", "furniture"] });
  await terminal.settle();
  expect(terminal.toldTo(owner).filter((text) => text.includes("the textures lettering and dice"))).toHaveLength(1);
  terminal.config = [`lettering=${ATLAS}`, ` Dice = ${ATLAS.toUpperCase()} `];
  await terminal.settle();
  expect(terminal.fieldsOf("faces").map(([, texture]) => texture)).toContain(ATLAS);
});

test.each([
  ["atlas=atlas", "atlas should be a texture's key"],
  ["atlas=00000000-0000-0000-0000-000000000000", "atlas should be a texture's key"],
  ["status_offset=<0, two, 3>", "an offset looks like"],
  ["status_offset=<0, 90, 3>", "cannot be that far away"],
  ["status_rotation=<0, 0, 0, 0>", "a rotation looks like"],
  ["colour=red", "no setting called colour"],
  ["hello", "it should be key=value"],
])("the line %s is reported once, with its number", async (line, cause) => {
  const { terminal, owner } = await rezFurniture({ config: ["dice_channel=5 # from the older game", line] });
  await terminal.settle();
  const reports = terminal.toldTo(owner).filter((text) => text.includes("skipped"));
  expect(reports).toEqual([expect.stringMatching(new RegExp(`^config line 2 was skipped: .*${cause}[^\\n]*$`))]);
});

test("a released table's owner is told once of an atlas that is no key", async () => {
  const { terminal, owner } = await rezTable({ parts: PARTS, atlas: "atlas" });
  await terminal.settle();
  expect(terminal.toldTo(owner).filter((text) => text.includes("atlas line"))).toHaveLength(1);
});

test("those whom the notecard names are hosts, by username, legacy name or key", async () => {
  const people = [avatar("Ann", "ann.smith"), avatar("Bo", "bo"), avatar("Cy", "cy"), avatar("Ann Smith", "impostor")];
  const { terminal, view } = await rezFurniture({ config: [`hosts=Ann Smith, Bo Resident; ${people[2].key}`] });
  await terminal.touch(...people);
  expect((await view()).cohosts.map(({ name }) => name)).toEqual(["Ann", "Bo", "Cy"]);
});

test("a name that is still loading is the username, until it arrives, and does not go back", async () => {
  const { terminal, names, view } = await rezTable({ owner: avatar("Loading...", "olive.owner") });
  expect((await view()).name).toBe("olive.owner's table");
  const ann = avatar("Loading...", "ann.smith");
  const seenAs = async (displayName: string) => {
    await terminal.touch({ ...ann, displayName });
    return (await names())[0];
  };
  expect([await seenAs("Loading..."), await seenAs("Ann"), await seenAs("Loading...")]).toEqual([
    "ann.smith",
    "Ann",
    "Ann",
  ]);
});
