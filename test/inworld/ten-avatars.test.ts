import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { CLASSIC_RULES, type HouseRules, QUICK_RULES } from "../../src/game/house-rules.ts";
import { pickAtRandom } from "../../src/game/round.ts";
import { Client } from "../support/client.ts";
import { releasedTableOar } from "./archives.ts";
import { eventually } from "./avatar.ts";
import { Furniture } from "./furniture.ts";
import { setUpRegion } from "./region.ts";
import { Table } from "./table.ts";

// These tests assert only behaviour. The times that they print depend on the machine.

const GUESTS = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy"].map((name) => `${name} Guest`);
const { server, avatars, kitFile, loadOar } = await setUpRegion(...GUESTS);
const [olive] = avatars;

let table: Table;
let players: Furniture[];
let browser: Client;

const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2)} s`;

function warningsHeard() {
  const lines = avatars.flatMap((avatar) => avatar.heardFrom(table.key));
  return lines.filter((line) => line.startsWith("The table is waiting for you")).length;
}

function summary(times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  return `median ${seconds(sorted[sorted.length >> 1])}, longest ${seconds(sorted.at(-1))}, of ${sorted.length}`;
}

/** Empties the table, which then seats whoever is sitting, and starts a game. Gives the last event before it. */
async function startGame(sitters: Furniture[], rules: HouseRules) {
  await browser.send(table.code, { type: "reset", what: "game" });
  const { seq } = await browser.send(table.code, { type: "set_rules", rules });
  await Promise.all(sitters.map((player, chair) => player.avatar.isSitting || player.sit(chair)));
  await expect.poll(() => table.seated()).toHaveLength(sitters.length);
  await Promise.all(sitters.map((player) => player.press("ready")));
  await expect.poll(async () => (await table.view()).players.every(({ ready }) => ready)).toBe(true);
  await browser.send(table.code, { type: "start" });
  return seq;
}

/** Touches numbers that look free until the choice is complete. Gives how long it then took to show as held. */
async function pick(player: Furniture) {
  for (;;) {
    const [number] = await eventually(() => {
      const free = player.freeNumbers().flatMap(({ number, glows }) => (glows ? [] : number));
      expect(free).not.toEqual([]);
      return pickAtRandom(free, 1, Math.random);
    });
    const touchedAt = Date.now();
    if ((await player.touchNumber(number)).endsWith("That is all.")) {
      await player.showsHeld(number);
      return Date.now() - touchedAt;
    }
  }
}

/** Plays a new game until `done`. Avatars move only when the object asks them, after `delay`. */
async function playRounds(sitters: Furniture[], rules: HouseRules, delay: number, done: (rolls) => boolean) {
  const moves: Promise<unknown>[] = [];
  const shownAfter: number[] = [];
  const subscriptions = sitters.map((player) =>
    player.avatar.bot.clientEvents.onNearbyChat.subscribe(({ message }) => {
      if (message.startsWith("Your turn"))
        moves.push(pause(delay).then(() => pick(player).then((time) => shownAfter.push(time))));
      if (message.endsWith("Touch Roll.")) moves.push(pause(delay).then(() => player.press("roll")));
    }),
  );
  const from = await startGame(sitters, rules);
  const rollsSoFar = async () => (await table.events(from)).filter(({ type }) => type === "rolled");
  await expect.poll(async () => done(await rollsSoFar()), { timeout: 100_000, interval: 250 }).toBe(true);
  for (const subscription of subscriptions) subscription.unsubscribe();
  await Promise.all(moves);
  return { events: await table.events(from), rolls: await rollsSoFar(), shownAfter };
}

test("an API player's commands show on the table", async ({ annotate }) => {
  table = await Table.announcedTo(olive, await loadOar(kitFile("peril-dice.oar")));
  players = avatars.map((avatar) => new Furniture(avatar, table));
  for (const player of players) await player.untilPainted();
  browser = await table.browserOf(olive);
  const ada = await Client.named(server.url, "Ada");
  await ada.send(table.code, { type: "join" });
  await players[0].reads("ADA");
  const times = [];
  // The pauses spread the commands evenly over the 1.5 s between the object's calls.
  for (let index = 0; index < 10; index++) {
    await pause(75 + index * 150);
    const [ready, sentAt] = [index % 2 === 0, Date.now()];
    await ada.send(table.code, { type: "ready", ready });
    await eventually(() => expect(players[0].facesWith({ kind: "badge", badge: "ready" })).toHaveLength(Number(ready)));
    times.push(Date.now() - sentAt);
  }
  await annotate(`From an API player's command to the table's faces: ${summary(times)}`);
});

test("four avatars play a Classic round of three picks, answering at once", async ({ annotate }) => {
  // With one life every round has three picks. All four are still in after a first roll that is a Plot Twist.
  const isOver = (rolls) => rolls.length === 2 || rolls[0]?.lives === 0;
  let game: Awaited<ReturnType<typeof playRounds>>;
  do game = await playRounds(players.slice(0, 4), { ...CLASSIC_RULES, lives: 1 }, 0, isOver);
  while (game.rolls.length < 2);
  const picks = game.events.filter(({ type }) => type === "picked");
  expect(picks.map(({ numbers }) => numbers.length)).toEqual(Array(8).fill(3));
  await annotate(`From one roll to the next: ${seconds(game.rolls[1].at - game.rolls[0].at)}`);
});

test.for([
  { rules: QUICK_RULES, rounds: 3, picks: 1 },
  { rules: { ...QUICK_RULES, lives: 1 }, rounds: 2, picks: 3 },
])("ten avatars under Quick rules are never timed out (lives: $rules.lives)", async (game, { annotate }) => {
  const warnedBefore = warningsHeard();
  const { events, shownAfter } = await playRounds(players, game.rules, 3000, ({ length }) => length >= game.rounds);
  const picks = events.filter(({ type }) => type === "picked");
  expect(picks.slice(0, 10).map(({ numbers }) => numbers.length)).toEqual(Array(10).fill(game.picks));
  expect(events.filter(({ auto, reason }) => auto || reason === "timed_out")).toEqual([]);
  expect(avatars.slice(1).flatMap(({ dialogs }) => dialogs)).toEqual([]);
  await annotate(`${game.rounds} rounds, ${picks.length} choices, ${warningsHeard() - warnedBefore} warnings`);
  await annotate(`From an avatar's last touch to the table's faces: ${summary(shownAfter)}`);
});

test("on the released scripts, ten avatars all get a first dialog and nobody is timed out", async ({ annotate }) => {
  await browser.send(table.code, { type: "lock", locked: true });
  await browser.send(table.code, { type: "reset", what: "game" });
  const old = await Table.announcedTo(olive, await loadOar(await releasedTableOar(server.url, [128, 120, 25])));
  const host = await old.browserOf(olive);
  await host.send(old.code, { type: "set_rules", rules: { ...QUICK_RULES, lives: 1 } });
  for (const avatar of avatars) await eventually(() => avatar.touch(old.key));
  await olive.press(old.key, "Join");
  await Promise.all(avatars.slice(1).map((avatar) => avatar.press(old.key, "Ready")));
  await expect.poll(async () => (await old.view()).players.filter(({ ready }) => ready)).toHaveLength(9);

  await host.send(old.code, { type: "start" });
  const startedAt = Date.now();
  const askedAfter = await Promise.all(
    avatars.map(async (avatar) => {
      await avatar.dialogWith(old.key, "Pick for me");
      const time = Date.now() - startedAt;
      await pause(3000);
      await avatar.press(old.key, "Pick for me");
      return time;
    }),
  );
  await expect.poll(async () => (await old.view()).phase).toBe("rolling");
  expect((await old.events()).filter(({ auto }) => auto)).toEqual([]);
  await annotate(`From the start to each avatar's first dialog: ${summary(askedAfter)}`);
});
