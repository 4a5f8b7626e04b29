import { expect, test } from "vitest";
import { QUICK_RULES } from "../../src/game/house-rules.ts";
import { Client } from "../support/client.ts";
import { avatar } from "../support/terminal.ts";
import { AWKWARD_NAMES, rezFurniture } from "../support/terminal-region.ts";

const TOGETHER = { lives: 1, picking: "together", pace: "brisk" } as const;

test("ten avatars play a whole game on the board, with no dialog and nobody timed out", async () => {
  const { terminal, avatars, start, view, events, touch } = await rezFurniture({
    names: AWKWARD_NAMES,
    rules: { ...QUICK_RULES, lives: 1 },
  });
  terminal.executed = terminal.executed.filter(({ order }) => order[0] !== "dialog");
  await start();
  for (let now = await view(); !now.lastGame; now = await view()) {
    const free = [...(terminal.board?.free ?? [])];
    for (const who of avatars.filter((who) => terminal.mayChoose(who)))
      terminal.reportChoice(who, free.splice(0, terminal.board.count));
    const roller = avatars[now.players.findIndex(({ id }) => id === now.perilId)];
    if (now.phase === "rolling" && now.status.until === null) await touch(roller, "roll");
    else await terminal.next();
  }
  expect((await events()).filter((event) => event.auto || event.type === "departed")).toEqual([]);
  expect(terminal.fieldsOf("dialog")).toEqual([]);
  expect(terminal.fieldsOf("tell").join()).not.toMatch(/left\./);
});

test("all ten picks are taken in one call", async () => {
  const { terminal, avatars, start, view } = await rezFurniture({ names: AWKWARD_NAMES, rules: TOGETHER });
  await start();
  for (const [seat, who] of avatars.entries())
    terminal.reportChoice(
      who,
      [1, 2, 3].map((n) => n + 3 * seat),
    );
  await terminal.next();
  expect((await view()).phase).toBe("rolling");
  expect(terminal.board).toBeFalsy();
});

test("the board is open only to whoever is awaited, with only the free numbers", async () => {
  const { terminal, avatars, start, view, touch } = await rezFurniture({ names: ["Ann", "Bo"] });
  await start();
  const [first, second] = avatars.toSorted((a, b) => Number(terminal.mayChoose(b)) - Number(terminal.mayChoose(a)));
  expect([terminal.mayChoose(first), terminal.mayChoose(second)]).toEqual([true, false]);
  expect(terminal.toldTo(first).at(-1)).toBe("Your turn: touch a number on the board, or Pick for me.");
  await touch(second, "number");
  expect(terminal.toldTo(second).at(-1)).toBe("It is not your turn to pick.");

  terminal.reportChoice(first, [4]);
  await terminal.settle();
  expect(terminal.board).toMatchObject({ count: 1, free: [1, 2, 3, 5, 6], keys: [second.key.slice(0, 8)] });
  terminal.reportChoice(second, [4]);
  terminal.reportChoice(second, [5], "1.9");
  await terminal.settle();
  expect(terminal.toldTo(second).slice(-2)).toEqual([
    `${first.displayName} got 4 first. Pick another number.`,
    expect.stringContaining("has moved on"),
  ]);
  expect((await view()).phase).toBe("picking");
});

test("Pick for me keeps the numbers touched, and spares those that others have touched", async () => {
  const { terminal, avatars, start, view, touch } = await rezFurniture({ names: ["Ann", "Bo"], rules: TOGETHER });
  await start();
  terminal.choosing.set(avatars[0].key, [6]).set(avatars[1].key, [1, 2, 3]);
  await touch(avatars[0], "pick_for_me");
  expect((await view()).players[0].picks).toEqual([4, 5, 6]);
});

test("an avatar who asks for dialogs is prompted by them, and the others are not", async () => {
  const { terminal, avatars, start, touch, server, idOf } = await rezFurniture({
    names: ["Ann", "Bo"],
    rules: TOGETHER,
  });
  await server.store.avatars.update(await idOf(avatars[0]), { wantsDialogs: true });
  await start();
  expect(terminal.dialogOf(avatars[0]).buttons).toContain("Pick for me");
  expect(terminal.dialogs.has(avatars[1].key)).toBe(false);
  await touch(avatars[1], "menu");
  expect(terminal.dialogOf(avatars[1]).buttons).toContain("Use dialogs");
});

test("Ready seats a newcomer and readies them, and Start starts", async () => {
  const { view, touch } = await rezFurniture();
  const [ann, bo] = [avatar("Ann"), avatar("Bo")];
  for (const who of [ann, bo, ann]) await touch(who, "ready");
  expect((await view()).players.map(({ ready }) => ready)).toEqual([false, true]);
  await touch(ann, "start");
  expect((await view()).phase).toBe("picking");
});

test("sitting joins, and standing gives up the seat only in the lobby", async () => {
  const { terminal, avatars, start, names, view } = await rezFurniture({ names: ["Ann", "Bo", "Cy"] });
  await terminal.stand(avatars.pop());
  expect(await names()).toEqual(["Ann", "Bo"]);
  await start();
  await terminal.stand(avatars[0]);
  expect((await view()).players.map(({ out }) => out)).toEqual([null, null]);
});

test("someone who sits down during a game joins the next one, and can still leave it", async () => {
  const { terminal, start, names, command, touch } = await rezFurniture({ names: ["Ann", "Bo"] });
  await start();
  const cy = avatar("Cy");
  await terminal.sit(cy);
  expect(terminal.toldTo(cy)).toEqual([expect.stringContaining("you will join the next one")]);
  await command({ type: "reset", what: "game" });
  await terminal.settle();
  // The queue is seated by the reset itself, and those who are still sitting at the next call.
  expect(await names()).toEqual(["Cy", "Ann", "Bo"]);
  await touch(cy, "menu");
  await terminal.press(cy, "Leave");
  await terminal.settle();
  expect(await names()).toEqual(["Ann", "Bo"]);
});

test("a floater stands by its avatar's chair, and a program's by a free one", async () => {
  const { terminal, server, code } = await rezFurniture();
  await (await Client.named(server.url, "Ada")).send(code, { type: "join" });
  await terminal.sit(avatar("Left"), 0);
  await terminal.sit(avatar("Right"), 9);
  const [ada, left, right] = [0, 1, 2].map((seat) => terminal.floaters.get(seat).offset[0]);
  expect(left).toBeLessThan(ada);
  expect(ada).toBeLessThan(right);
});
