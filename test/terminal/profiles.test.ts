import { expect, test } from "vitest";
import { avatar } from "../support/terminal.ts";
import { ATLAS, PARTS, rezTable } from "../support/terminal-region.ts";

const TEXTURE = "0f0f0f0f-1111-4222-8333-444444444444";
const SECOND_LIFE = { parts: PARTS, atlas: ATLAS, grid: "Second Life Server" };

test("a display name falls back to the username, and then to Resident", async () => {
  const { terminal, names } = await rezTable();
  await terminal.touch(avatar("", "ann.lee"), avatar("???", "bo"), avatar("\u200B", "cy"), avatar("", ""));
  expect(await names()).toEqual(["ann.lee", "bo", "cy", "Resident"]);
});

test("a display name that arrives later replaces the username on the same seat", async () => {
  const { terminal, names } = await rezTable();
  const ann = avatar("???", "ann.lee");
  await terminal.touch(ann);
  await terminal.touch({ ...ann, displayName: "Ånn" });
  expect(await names()).toEqual(["Ånn"]);
  expect(terminal.floaters.get(0).text).toMatch(/^Ånn ♥/);
});

test("an avatar is connected while they are in the region", async () => {
  const { terminal, avatars, view } = await rezTable({ names: ["Ann", "Bo"] });
  terminal.here = [avatars[0]];
  for (let call = 0; call < 17; call++) await terminal.next();
  expect((await view()).players.map(({ connected }) => connected)).toEqual([true, false]);
});

test("each avatar's picture is asked for once, and only in Second Life", async () => {
  const { server, terminal, avatars } = await rezTable({ ...SECOND_LIFE, names: ["Ann", "Bo", "Cy"], bots: 1 });
  for (let calls = 0; calls < 60; calls++) await terminal.next();
  expect(terminal.fieldsOf("picture")).toEqual(avatars.map(({ key }) => [key]));
  const [first, , third] = terminal.executed.filter(({ order }) => order[0] === "picture");
  expect(third.at - first.at, "few enough that failures cannot throttle the script").toBeGreaterThan(30_000);
  const elsewhere = await rezTable({ server, names: ["Ann"] });
  expect(elsewhere.terminal.fieldsOf("picture")).toEqual([]);
});

test("a reported picture shows on the tile and the page, until a host takes it down", async () => {
  const { terminal, avatars, view, hostMenu } = await rezTable({ ...SECOND_LIFE, names: ["Ann", "Bo"] });
  const shown = async () => ({
    tiles: [PARTS.seat1, PARTS.seat2].map((link) => terminal.faces.get(`${link}:0`).texture),
    page: (await view()).players.map(({ picture }) => picture),
  });
  terminal.report("picture", avatars[0], TEXTURE);
  terminal.report("picture", avatars[1], "00000000-0000-0000-0000-000000000000");
  await terminal.settle();
  expect(await shown()).toEqual({ tiles: [TEXTURE, ATLAS], page: [`sl-${TEXTURE}`, null] });
  await hostMenu("Players", "Remove picture", "Ann");
  expect(await shown()).toEqual({ tiles: [ATLAS, ATLAS], page: [null, null] });
});
