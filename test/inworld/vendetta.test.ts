import { expect, test } from "vitest";
import type { TableView } from "../../src/protocol/view.ts";
import { releasedTableOar } from "./archives.ts";
import type { Avatar } from "./avatar.ts";
import { Furniture } from "./furniture.ts";
import { setUpRegion } from "./region.ts";
import { Table } from "./table.ts";

// Four avatars with a life each, so that the first one out is a ghost with three to choose from.

const { server, owner, avatars, kitFile, loadOar } = await setUpRegion("Gus Guest", "Ida Ives", "Ned Noon");
const RULES = { mode: "vendetta", lives: 1, pace: "brisk", picking: "together" };

/** How avatars act at one kind of table. */
interface Controls {
  choose(avatar: Avatar, name: string): Promise<void>;
  roll(avatar: Avatar): Promise<void>;
}

/** The next living player round the table. */
function rivalOf({ name }: { name: string }, { players }: TableView) {
  const seat = players.findIndex((player) => player.name === name);
  return [...players.slice(seat + 1), ...players.slice(0, seat)].find(({ lives }) => lives > 0);
}

function playUntil(table: Table, { choose, roll }: Controls, done?: (view: TableView) => boolean) {
  const move = (avatar: Avatar, view: TableView) =>
    view.phase === "picking" ? choose(avatar, rivalOf(avatar, view).name) : roll(avatar);
  return table.playBy(avatars, move, undefined, done);
}

/** Plays until someone is out, has them vote, and plays on until the haunting. Every gift must reach whom it named. */
async function playToHaunting(table: Table, controls: Controls) {
  const view = await playUntil(table, controls, ({ players }) => players.some(({ lives }) => lives === 0));
  const ghost = avatars.find(({ name }) => name === view.players.find(({ lives }) => lives === 0).name);
  const victim = rivalOf(ghost, view);
  const gifts = Object.entries(view.lastRoll.gifts);
  const seatOf = (id: string) => view.players.findIndex((player) => player.id === id);
  expect(gifts.map(([id, { targetId }]) => (seatOf(targetId) - seatOf(id) + 4) % 4)).toEqual([1, 1, 1, 1]);

  await ghost.hears(table.key, /^You are a ghost/);
  await controls.choose(ghost, victim.name);
  await ghost.hears(table.key, new RegExp(`^You vote to haunt ${victim.name}\\.$`));
  await playUntil(table, controls, ({ phase }) => phase === "rolling");
  await owner.hears(table.key, new RegExp(`The ghosts haunt ${victim.name} with \\d+\\.$`));
  await expect.poll(() => owner.prims.floaterOf(ghost.name)?.Text).toContain(`\nGhost\nHaunts ${victim.name}`);
  await expect.poll(() => owner.prims.floaterOf(victim.name)?.Text).toMatch(/\d% risk\nAims at /);
  return victim;
}

test("on the furniture, touching a name makes the gift and a ghost's vote, and the duel needs only Roll", async () => {
  const table = await Table.announcedTo(owner, await loadOar(kitFile("peril-dice.oar")));
  const seenBy = (avatar: Avatar) => new Furniture(avatar, table);
  for (const avatar of avatars) await seenBy(avatar).untilPainted();
  const browser = await table.browserOf(owner);
  await browser.send(table.code, { type: "set_rules", rules: RULES });
  for (const avatar of avatars) await seenBy(avatar).press("ready");
  await seenBy(owner).reads(/^WAITING FOR .* TO START$/);
  await expect.poll(async () => (await table.view()).players.filter(({ ready }) => ready)).toHaveLength(4);
  await browser.send(table.code, { type: "start" });
  await seenBy(owner).reads("WAITING FOR 4 PLAYERS: TOUCH A NAME");

  const controls: Controls = {
    choose: (avatar, name) => seenBy(avatar).touchName(name),
    roll: (avatar) => seenBy(avatar).press("roll"),
  };
  const victim = await playToHaunting(table, controls);
  await seenBy(owner).reads(new RegExp(`^HAUNTS ${victim.name.toUpperCase().slice(0, 9)}`));
  const { lastGame } = await playUntil(table, controls);
  await owner.hears(table.key, /The duel deals /);
  await seenBy(owner).reads(new RegExp(`^1 ${lastGame.winnerName.toUpperCase()} 1-0$`));
  expect(avatars.slice(1).flatMap(({ dialogs }) => dialogs)).toEqual([]);
  await browser.send(table.code, { type: "reset", what: "game" });
  await expect.poll(() => owner.prims.floaterNames()).toEqual([]);
});

test("with the first release's scripts, a dialog of names does both", async () => {
  const table = await Table.announcedTo(owner, await loadOar(await releasedTableOar(server.url, [128, 120, 23])));
  const browser = await table.browserOf(owner);
  await browser.send(table.code, { type: "set_rules", rules: RULES });
  await browser.send(table.code, { type: "join" });
  for (const guest of avatars.slice(1)) {
    guest.touch(table.key);
    await guest.press(table.key, "Ready");
  }
  await owner.press(table.key, "Start");

  const controls: Controls = {
    choose: (avatar, name) => avatar.press(table.key, name),
    roll: (avatar) => avatar.press(table.key, "Roll"),
  };
  await playToHaunting(table, controls);
  const { lastGame } = await playUntil(table, controls);
  await owner.hears(table.key, new RegExp(`^${lastGame.winnerName} .* wins!$`));
});
