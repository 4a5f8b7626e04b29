import { describe, expect, test } from "vitest";
import { avatar } from "../support/terminal.ts";
import { codeOf, playOn, rezFurniture, rezTable } from "../support/terminal-region.ts";
import { everyRow, traces } from "../support/traces.ts";

const ZED = avatar("Zebulon Display", "quackenbush.resident");
const TEXTURE = "7e57e57e-0000-4000-8000-000000000001";
const WORDS = ["Zebulon", "quackenbush", ZED.key, TEXTURE];

const tracesAt = ({ server }) => expect.poll(async () => traces(await everyRow(server.data), WORDS));

describe("an avatar who asks to be erased", () => {
  test("is asked first, and then leaves no name, key or picture, even if the reply is lost", async () => {
    const table = await rezTable({ names: ["Bea"], rules: { lives: 1, pace: "instant" } });
    const { terminal } = table;
    await terminal.touch(ZED);
    terminal.report("picture", ZED, TEXTURE);
    table.avatars.push(ZED);
    await table.start();
    await playOn(table);
    await terminal.touch(ZED);
    await terminal.press(ZED, "Erase me");
    expect(terminal.dialogOf(ZED).text).toContain("cannot be undone");
    await tracesAt(table).toEqual(expect.arrayContaining(WORDS.map((word) => `players: ${word}`)));

    const deliveries = ["reply lost" as const];
    terminal.delivery = () => deliveries.pop() ?? "delivered";
    await terminal.press(ZED, "Yes, erase");
    await tracesAt(table).toEqual([]);
    expect(terminal.toldTo(ZED).at(-1)).toContain("holds nothing about you");
    expect(await table.names()).toEqual(["Bea"]);
    expect([...terminal.texts.values()].join()).not.toContain("Zebulon");
  });

  test("is not stored again by staying in a chair, or by standing up", async () => {
    const table = await rezFurniture();
    await table.terminal.sit(ZED);
    await table.touch(ZED, "menu");
    await table.terminal.press(ZED, "Erase me", "Yes, erase");
    await table.terminal.stand(ZED);
    await tracesAt(table).toEqual([]);
  });

  test("stays banned, until a host lifts the ban", async () => {
    const table = await rezFurniture();
    await table.terminal.sit(ZED);
    const playerId = await table.idOf(ZED);
    await table.command({ type: "kick", playerId, ban: true });
    await table.touch(ZED, "menu");
    await table.terminal.press(ZED, "Erase me", "Yes, erase");
    await table.touch(ZED, "ready");
    expect(table.terminal.toldTo(ZED).at(-1)).toContain("banned");
    await tracesAt(table).toEqual([]);

    await table.command({ type: "unban", playerId });
    await table.touch(ZED, "ready");
    expect(await table.names()).toEqual([ZED.displayName]);
    expect(await table.idOf(ZED)).not.toBe(playerId);
  });

  test("leaves the object that they own at its table, until it is rezzed again", async () => {
    const table = await rezTable({ owner: ZED, names: ["Bea"] });
    await table.terminal.touch(ZED);
    await table.terminal.press(ZED, "Erase me", "Yes, erase");
    await table.terminal.touch(avatar("Cy"));
    await tracesAt(table).toEqual([]);
    expect(await table.names()).toEqual(["Bea", "Cy"]);

    const again = table.terminal.rezzedAgain();
    await again.settle();
    expect(codeOf(again)).toMatch(new RegExp(`^(?!${table.code})\\w{6}$`));
  });
});

test("a name and a picture that the operator removed do not come back with the object's next report", async () => {
  const table = await rezTable();
  const { terminal, server } = table;
  const touchAs = (displayName: string) => {
    terminal.report("picture", ZED, TEXTURE);
    return terminal.touch({ ...ZED, displayName });
  };
  await terminal.touch(ZED);
  await touchAs(ZED.displayName);
  const player = await server.store.avatars.find(table.code, ZED.key);
  await server.store.removals.removeName(player.id, "Unnamed player");
  await server.store.removals.removePicture(player.id);
  await touchAs(ZED.displayName);
  await expect
    .poll(async () => (await table.view()).players)
    .toMatchObject([{ name: "Unnamed player", picture: null }]);
  await touchAs("Kind");
  expect(await table.names()).toEqual(["Kind"]);
});
